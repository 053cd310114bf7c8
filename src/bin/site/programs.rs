//! Compiles the bundles and the workers to wasm, and binds each to JavaScript. What is up to date is left alone.

use super::{Edition, ROOT, routes::Bundle, routes::Page, worker::Worker};
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command, thread, time::SystemTime};

const TARGET: &str = "wasm32-unknown-unknown";
/// A draft is compiled again when one of these changes. The catalog is not here, since the app fetches its words.
const SOURCES: [&str; 5] = ["src", "build.rs", "Cargo.toml", "Cargo.lock", ".cargo"];
/// What rustc uses, and wasm-opt must allow.
const WASM_FEATURES: [&str; 5] =
    ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Bundle(Bundle),
    Worker(Worker),
}

/// Cargo's profile and features. Programs that agree in these are compiled together.
type Batch = (&'static str, &'static str);

impl Program {
    pub fn all(edition: Edition) -> Vec<Program> {
        let mut bundles = vec![Bundle::Whole];
        for page in Page::ALL.iter().filter(|_| edition == Edition::Release) {
            if !bundles.contains(&page.bundle()) {
                bundles.push(page.bundle());
            }
        }
        bundles.into_iter().map(Program::Bundle).chain(Worker::ALL.map(Program::Worker)).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Program::Bundle(bundle) => bundle.name(),
            Program::Worker(worker) => worker.name(),
        }
    }

    fn batch(self, edition: Edition) -> Batch {
        match (self, edition) {
            (Program::Bundle(_), Edition::Draft) => ("dev", "app"),
            (Program::Worker(_), Edition::Draft) => ("dev-worker", "worker,opener"),
            (Program::Bundle(_), Edition::Release) => ("release", "app"),
            (Program::Worker(Worker::Opener), Edition::Release) => ("release", "opener"),
            (Program::Worker(Worker::Pi | Worker::Reader | Worker::Prover), Edition::Release) => ("worker", "worker"),
        }
    }

    fn optimisation(self) -> &'static [&'static str] {
        match self {
            Program::Bundle(_) | Program::Worker(Worker::Opener) => &["-Oz", "--reorder-functions-by-name"],
            Program::Worker(Worker::Pi) => &["-O3", "--enable-simd"],
            Program::Worker(Worker::Reader | Worker::Prover) => &["-O2"],
        }
    }

    /// Where its bindings and its wasm are, once it has been built.
    pub fn files(self, edition: Edition) -> [PathBuf; 2] {
        [".js", "_bg.wasm"].map(|ending| self.folder(edition).join("bound").join(self.name().to_owned() + ending))
    }

    fn folder(self, edition: Edition) -> PathBuf {
        let (profile, _) = self.batch(edition);
        target_folder().join(TARGET).join(if profile == "dev" { "debug" } else { profile })
    }

    fn bind(self, edition: Edition) -> Result<(), String> {
        let compiled = self.folder(edition).join(format!("{}.wasm", self.name()));
        let ([_, wasm], done) = (self.files(edition), compiled.with_extension("bound"));
        unless_done(&done, &[&compiled], || {
            let mut bindgen = Command::new("wasm-bindgen");
            bindgen.args(["--target", "no-modules", "--no-typescript", "--out-dir"]).arg(wasm.with_file_name(""));
            run(bindgen.arg(&compiled))?;
            if edition == Edition::Draft {
                return Ok(());
            }
            let features = WASM_FEATURES.map(|feature| format!("--enable-{feature}"));
            run(Command::new("wasm-opt").arg(&wasm).arg("-o").arg(&wasm).args(self.optimisation()).args(features))
        })
    }
}

fn target_folder() -> PathBuf {
    Path::new(ROOT).join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Each batch has a thread, since much of a compilation uses only one core.
pub fn build(edition: Edition) -> Result<(), String> {
    let programs = Program::all(edition);
    let mut batches = Vec::from_iter(programs.iter().map(|program| program.batch(edition)));
    batches.dedup();
    let build_batch = |batch: Batch| {
        let programs = Vec::from_iter(programs.iter().copied().filter(|program| program.batch(edition) == batch));
        compile(batch, &programs, edition)?;
        programs.iter().try_for_each(|program| program.bind(edition))
    };
    thread::scope(|scope| {
        let threads = Vec::from_iter(batches.iter().map(|&batch| scope.spawn(move || build_batch(batch))));
        threads.into_iter().try_for_each(|thread| thread.join().expect("building does not panic"))
    })
}

fn compile((profile, features): Batch, programs: &[Program], edition: Edition) -> Result<(), String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--locked", "--target", TARGET, "--profile", profile, "--features", features]);
    cargo.args(programs.iter().flat_map(|program| ["--bin", program.name()]));
    match edition {
        Edition::Release => run(&mut cargo),
        Edition::Draft => {
            let done = programs[0].folder(edition).join("sources.compiled");
            unless_done(&done, &SOURCES.map(|source| Path::new(ROOT).join(source)), || run(&mut cargo))
        }
    }
}

/// Does `work` unless it last succeeded after any of `inputs` changed. The file `done` notes when that work began.
fn unless_done(
    done: &Path,
    inputs: &[impl AsRef<Path>],
    work: impl FnOnce() -> Result<(), String>,
) -> Result<(), String> {
    let began = SystemTime::now();
    if inputs.iter().map(|input| last_change(input.as_ref())).max().flatten() < last_change(done) {
        return Ok(());
    }
    work()?;
    fs::File::create(done)
        .and_then(|file| file.set_modified(began))
        .map_err(|error| format!("{}: {error}", done.display()))
}

fn last_change(path: &Path) -> Option<SystemTime> {
    let within = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| last_change(&entry.path()));
    within.chain([path.metadata().and_then(|file| file.modified()).ok()]).max()?
}

fn run(command: &mut Command) -> Result<(), String> {
    let name = command.get_program().display().to_string();
    let status = command.current_dir(ROOT).status().map_err(|error| format!("{name}: {error}"))?;
    status.success().then_some(()).ok_or(format!("{name} failed; the cause is above"))
}

#[test]
fn work_is_done_again_only_after_a_change_or_a_failure() {
    let folder = env::temp_dir().join(format!("parlour-{}", std::process::id()));
    let (sources, done) = (folder.join("src"), folder.join("done"));
    fs::create_dir_all(sources.join("ui")).unwrap();
    let save = |time| fs::File::create(sources.join("ui/page.rs")).unwrap().set_modified(time).unwrap();
    let is_worked = |outcome: Result<(), String>| {
        let mut is_worked = false;
        let _ = unless_done(&done, &[&sources], || {
            is_worked = true;
            outcome
        });
        is_worked
    };
    save(SystemTime::UNIX_EPOCH);
    assert_eq!([Err("no".into()), Ok(()), Ok(())].map(is_worked), [true, true, false]);
    save(SystemTime::now());
    assert!(is_worked(Ok(())));
    fs::remove_dir_all(folder).unwrap();
}
