// Runs in the page.

/** How many of the page's canvases show more than a blank card. */
export function colourfulStills() {
  const isColourful = (image) => {
    const context = Object.assign(document.createElement("canvas"), { width: 64, height: 64 }).getContext("2d");
    context.drawImage(image, 0, 0, 64, 64);
    const { data } = context.getImageData(0, 0, 64, 64);
    return data.some((red, at) => at % 4 === 0 && data[at + 3] === 255 && Math.min(red, data[at + 1], data[at + 2]) < 130);
  };
  return [...document.querySelectorAll("canvas")].filter(isColourful).length;
}
