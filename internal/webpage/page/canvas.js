// Makes Ebitengine's canvas behave as its window does on a desktop.

export function adaptCanvas() {
  measureInScreenPixels();
  measureWheelInNotches();
  leaveBrowserKeys();
  // A drag goes on, and ends, outside the page too.
  intercept(["pointerdown"], (event) => event.target.setPointerCapture(event.pointerId));
  // Ebitengine has the cursor in the corner at first, and later where it left the page. There it would scroll the map.
  intercept(["mouseleave", "focus"], (event) => {
    if (event.type === "mouseleave" || !event.target.matches(":hover")) {
      event.target.dispatchEvent(new MouseEvent("mousemove", { clientX: -100, clientY: -100 }));
    }
  });
  // Ebitengine would keep the browser from turning a tap into a click.
  intercept(["touchstart", "touchmove", "touchend"], (event) => event.stopPropagation());
}

// Calls handle with the canvas's events before Ebitengine gets them.
function intercept(types, handle) {
  for (const type of types) {
    addEventListener(type, (event) => event.target instanceof HTMLCanvasElement && handle(event), { capture: true });
  }
}

function scale(event, name, factor) {
  Object.defineProperty(event, name, { value: event[name] * factor });
}

// Ebitengine reads the pixel ratio only once, so zooming the page or moving it to another monitor would
// blur the game. The game therefore has it ignore the ratio, and it is given the body's size and the
// mouse's position in the screen's own pixels.
function measureInScreenPixels() {
  const size = (side) => ({ get: () => Math.max(Math.round(document.body.getBoundingClientRect()[side] * devicePixelRatio), 1) });
  Object.defineProperties(document.body, { clientWidth: size("width"), clientHeight: size("height") });
  intercept(["mousedown", "mouseup", "mousemove"], (event) => {
    scale(event, "clientX", devicePixelRatio);
    scale(event, "clientY", devicePixelRatio);
  });
  const watchRatio = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      dispatchEvent(new Event("resize"));
      watchRatio();
    }, { once: true });
  };
  watchRatio();
}

// Ebitengine passes on whatever unit the browser uses, where the game expects a notch to be 1.
function measureWheelInNotches() {
  const perNotch = { [WheelEvent.DOM_DELTA_PIXEL]: 100, [WheelEvent.DOM_DELTA_LINE]: 3, [WheelEvent.DOM_DELTA_PAGE]: 1 };
  intercept(["wheel"], (event) => {
    const unit = perNotch[event.deltaMode];
    for (const name of ["deltaX", "deltaY"]) {
      scale(event, name, 1 / Math.max(unit, Math.abs(event[name]))); // A notch is longer on some systems, and is still one.
    }
  });
}

// Ebitengine takes every key. The browser keeps reloading, full screen and its shortcuts, but for undo,
// redo and paste. Ctrl with Alt is AltGr, which types a letter.
function leaveBrowserKeys() {
  const gameShortcut = /^(Key[VYZ]|[vyz]|Control|Meta|Shift)$/i;
  intercept(["keydown"], (event) => {
    const shortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
    if (event.code === "F5" || event.code === "F11" || (shortcut && !gameShortcut.test(event.key) && !gameShortcut.test(event.code))) {
      event.stopPropagation();
    }
  });
}
