// Tells a browser that cannot run the page so. It is no module, and keeps to what the oldest browsers know.
//
// The oldest ignore modules, and some later ones cannot parse these. Either way the page never starts.

(function () {
  var root = document.documentElement;
  var isCutOff = false;

  // A script that did not arrive is no fault of the browser's.
  window.addEventListener("error", function (event) { isCutOff = isCutOff || event.target.tagName === "SCRIPT"; }, true);

  window.addEventListener("load", function () {
    if (!root.hasAttribute("data-started") && !isCutOff) root.className = "too-old";
  });
})();
