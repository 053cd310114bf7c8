export default {
  extends: "stylelint-config-recommended",
  rules: {
    "declaration-block-single-line-max-declarations": 0,
    // It flags any two selectors that end alike, though they never match the same element.
    "no-descending-specificity": null,
  },
};
