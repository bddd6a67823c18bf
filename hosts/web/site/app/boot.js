// Starts main.js, or says why it cannot. Written in the JavaScript of 2009, so that any browser can say so.
(function () {
  // A module with the two newest things that ours needs: (func (param externref) (result v128) ...).
  var PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15,
    253, 98, 11,
  ];

  function show(section) {
    document.body.setAttribute("data-showing", section);
  }

  var langs = document.documentElement.getAttribute("data-langs");
  var known = RegExp("(?:^|,)(" + langs + ")\\b").exec(String(navigator.languages || navigator.language));
  document.documentElement.lang = known ? known[1] : "en";
  if (!window.WebAssembly || !WebAssembly.validate(new Uint8Array(PROBE))) return show("unsupported");

  document.querySelector("[data-for=unloaded] button").onclick = function () {
    location.reload();
  };
  var main = document.createElement("script");
  main.type = "module";
  main.src = new URL("main.js", document.currentScript.src);
  main.onerror = function () {
    show("unloaded");
  };
  document.body.appendChild(main);
})();
