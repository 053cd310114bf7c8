export default {
  extends: "stylelint-config-recommended",
  rules: {
    "declaration-block-single-line-max-declarations": 0,
    // It flags any two selectors that end alike, though they never match the same element.
    "no-descending-specificity": null,
    // One rule that picks elements of no class from under a `:has()` makes Chrome restyle them all on every change to the page.
    "selector-disallowed-list": [[/:has\(.*\)[^(]*[ >](div|span|i|\*|:[a-z-]+\(.*\))$/], { splitList: true }],
  },
};
