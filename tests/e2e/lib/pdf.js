// Reads a PDF back with Poppler, and measures it as a ruler would.
import { execFileSync } from "node:child_process";

const DOTS_A_MM = 4;

/** The bounds, in millimetres, of each connected patch of ink that is over 30 mm across. */
function patches(pgm) {
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(pgm.toString("latin1", 0, 30));
  const [across, grey, found] = [Number(width), pgm.subarray(header.length), []];
  for (let start = 0; start < across * height; start++) {
    const [stack, box] = [[start], { left: Infinity, right: 0, top: Infinity, bottom: 0 }];
    while (stack.length) {
      const at = stack.pop();
      if (!(grey[at] < 225)) continue;
      grey[at] = 255;
      const [x, y] = [(at % across) / DOTS_A_MM, Math.floor(at / across) / DOTS_A_MM];
      Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x), top: Math.min(box.top, y), bottom: Math.max(box.bottom, y) });
      stack.push(at - 1, at + 1, at - across, at + across);
    }
    if (box.right - box.left > 30) found.push({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2, width: box.right - box.left, height: box.bottom - box.top });
  }
  return found;
}

/** Each page's size, its round cards and its ruler, in millimetres, and how many square millimetres are nearly black. */
export function readPdf(path) {
  const sizes = [...execFileSync("pdfinfo", ["-l", "999", path], { encoding: "utf8" }).matchAll(/Page +\d+ size: +([\d.]+) x ([\d.]+)/g)];
  return sizes.map(([, ...points], index) => {
    const page = String(index + 1);
    const pgm = execFileSync("pdftoppm", ["-gray", "-r", String(25.4 * DOTS_A_MM), "-f", page, "-l", page, path], { maxBuffer: 1e8 });
    const black = pgm.filter((grey) => grey < 40).length / DOTS_A_MM ** 2;
    const inked = patches(pgm);
    return {
      black,
      size: points.map((length) => Math.round((length * 25.4) / 72)),
      cards: inked.filter(({ width, height }) => Math.abs(width - height) < 1 && width > 45),
      ruler: inked.find(({ height }) => height < 3)?.width,
    };
  });
}
