// Checks digits of e and √2 with BigInt, which shares nothing with the engine. Each takes `2.718…` as the page saves it.

const scaled = (text) => [BigInt(text.trim().replace(".", "")), 10n ** BigInt(text.trim().length - 2)];

export function isRootTwo(text) {
  const [root, unit] = scaled(text);
  const short = 2n * unit * unit - root * root;
  return short >= 0n && short <= 2n * root;
}

export function isE(text) {
  const [digits, unit] = scaled(text);
  let terms = 1;
  for (let length = 0; length < text.length + 30; ) length += Math.log10(++terms);
  /** 1/(from + 1) + 1/((from + 1)(from + 2)) + …, as a fraction. */
  const sum = (from, to) => {
    if (to - from === 1) return [1n, BigInt(to)];
    const [[p1, q1], [p2, q2]] = [sum(from, (from + to) >> 1), sum((from + to) >> 1, to)];
    return [p1 * q2 + p2, q1 * q2];
  };
  const [p, q] = sum(0, terms);
  const short = (p + q) * unit - digits * q;
  return short >= 0n && short < q;
}
