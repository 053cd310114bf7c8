// Routes and inputs that several tests and benchmarks use.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "./server.js";

/** The build writes these from the app's own table, so that a new page cannot escape the tests. */
export const ROUTES = JSON.parse(readFileSync(join(DIST, "routes.json"), "utf8"));

export const PARAMETERS = JSON.parse(readFileSync(join(DIST, "parameters.json"), "utf8"));

/** States that no page opens in. */
export const STATES = [
  "/nowhere",
  "/trick/write?script=cards+4;riffle+any;claim+as+dealt",
  "/trick/write?script=cards+4;cut+1;find+2;claim+as+dealt",
  "/trick/play?script=cards+4;claim+1+up&run=n",
  "/esme/practice?seed=1&hands=1&answers=AS",
  "/esme/crack?seed=1&plays=h,AS",
  "/esme?stage=1",
  "/esme?stage=1&hand=5C,9D,AD,TH,2C",
  "/esme?hand=5C,9D,AD,TH,2C",
  "/hummer?n=52&embed=1",
  "/hummer/solve?target=1d,2u,3u,4u",
  "/spot?pick=symbols",
  "/spot/check?cards=a+b+c%0Aa+b+d%0Ae+f+g",
  "/spot/play?players=2",
  "/pi?find=99&digits=10000&show=percent",
  "/pi?number=typed&typed=112358132134558914423337761098715972584418167651094617711&versus=22/7",
  "/pi/guess?seed=1&guesses=ABC&view=followers",
  "/spot/make?art=words&faces=piles&words=1=i,2=ii,3=I,4=iv,5=v,6=vi,7=7,9=ix",
  "/key?table=a%091,234%0Ab%09x%0Ac%091",
];

/** For each route, its parts and the groups that each is in. */
export const PARTS = JSON.parse(readFileSync(join(DIST, "parts.json"), "utf8"));

export const CLASSIC = readFileSync(join(ROOT, "src/spot/classic-55.txt"), "utf8");

export const upTo = (count) => [...Array(count).keys()];

/** The full deck of a prime order, as arrays of names. */
export function plane(q) {
  const sloping = upTo(q).flatMap((m) => upTo(q).map((c) => [...upTo(q).map((x) => `p${x}-${(m * x + c) % q}`), `slope${m}`]));
  const upright = upTo(q).map((x) => [...upTo(q).map((y) => `p${x}-${y}`), "up"]);
  return [...sloping, ...upright, [...upTo(q).map((m) => `slope${m}`), "up"]];
}

export const asLines = (cards, separator = " ") => cards.map((card) => card.join(separator)).join("\n");

/** A function that gives whole numbers below its argument, the same ones for the same seed. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** A Hummer deck after one move, both written as arrays like ["1u", "2d"]. */
export function afterMove(deck, cut) {
  const [first, second, ...rest] = [...deck.slice(cut), ...deck.slice(0, cut)];
  const flipped = (card) => card.slice(0, -1) + (card.endsWith("u") ? "d" : "u");
  return [flipped(second), flipped(first), ...rest];
}

export const ordered = (size, face = "u") => upTo(size).map((at) => at + 1 + face);
export const mixed = (size, below) => upTo(40 * size).reduce((deck) => afterMove(deck, below(size)), ordered(size));

/** The fifth card, with cards compared by rank and the ace low. */
export function fifth(shown, keyAt = 2, code = "SML,SLM,MSL,MLS,LSM,LMS") {
  const [ranks, key, others] = ["A23456789TJQK", shown[keyAt], shown.toSpliced(keyAt, 1)];
  const size = (card) => 4 * ranks.indexOf(card[0]) + "CDHS".indexOf(card[1]);
  const order = others.map((card) => "SML"[others.filter((other) => size(other) < size(card)).length]).join("");
  return ranks[(ranks.indexOf(key[0]) + 1 + code.split(",").indexOf(order)) % 13] + key[1];
}

/** The five right answers to the easy code of seed 1. */
export const CRACKING = "JD,AH,6D,QS,4S";

/** A true claim that only a listing of all 52! orders could prove. */
/** The English text of a trick on the shelf. */
export const shelfScript = (name) => readFileSync(join(ROOT, "src/trick/shelf", `${name}.trick`), "utf8");

export const ENDLESS = "cards 52\nclaim as dealt\nrepeat any\nriffle any\nend\nnote 1\nclaim noted at 1";
