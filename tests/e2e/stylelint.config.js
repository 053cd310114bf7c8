export default {
  extends: "stylelint-config-recommended",
  // It flags any two selectors that end alike, though they never match the same element.
  rules: { "no-descending-specificity": null },
};
