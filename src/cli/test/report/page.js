// Gives each sheet a slider between its expected and actual pictures, and a loupe on their pixels.

/** The loupe shows this many pixels each way, at this size each. */
const LOUPE_PIXELS = 21;
const ZOOM = 14;
/** "Next difference" passes over those that are this near to one that it has shown. */
const NEARBY_PIXELS = 60;
const MARK = "#ff00ff";
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} parent
 * @param {Tag} tag
 */
const all = (parent, tag) => [...parent.querySelectorAll(tag)];

/** @param {HTMLCanvasElement} canvas */
const pen = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

class Viewer {
  x = 0;
  y = 0;
  /** @type {[number, number][]} */
  shown = [];

  /** @param {HTMLImageElement} sheet Three panels: expected, difference and actual. */
  constructor(sheet) {
    const root = /** @type {DocumentFragment} */ (all(document, "template")[0].content.cloneNode(true));
    this.sheet = sheet;
    this.width = sheet.naturalWidth / 3;
    this.height = sheet.naturalHeight;
    this.panels = [0, 2 * this.width];
    this.canvases = all(root, "canvas");
    this.colours = all(root, "code");
    this.slider = all(root, "input")[0];
    this.place = all(root, "output")[0];

    const [wipe, ...loupes] = this.canvases;
    Object.assign(wipe, { width: this.width, height: this.height });
    loupes.forEach((loupe) => (loupe.width = loupe.height = LOUPE_PIXELS * ZOOM));
    this.pixels = this.panels.map((left) => {
      pen(wipe).clearRect(0, 0, this.width, this.height);
      pen(wipe).drawImage(sheet, -left, 0);
      return new Uint32Array(pen(wipe).getImageData(0, 0, this.width, this.height).data.buffer);
    });
    this.slider.max = String(this.width);
    this.slider.valueAsNumber = this.width / 2;
    this.listen(all(root, "button")[0]);
    this.lookAtNextDifference();
    sheet.parentElement?.after(root);
  }

  /** @param {HTMLButtonElement} next */
  listen(next) {
    const [wipe] = this.canvases;
    this.slider.oninput = () => this.draw();
    next.onclick = () => this.lookAtNextDifference();
    wipe.onpointerdown = wipe.onpointermove = ({ buttons, offsetX, offsetY }) => {
      const scale = this.width / wipe.clientWidth;
      if (buttons) this.lookAt(Math.floor(offsetX * scale), Math.floor(offsetY * scale));
    };
    wipe.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      this.lookAt(this.x + step[0], this.y + step[1]);
    };
  }

  /** After the last, it starts again. */
  lookAtNextDifference() {
    const [expected, actual] = this.pixels;
    /** @type {(index: number) => [number, number]} */
    const point = (index) => [index % this.width, Math.floor(index / this.width)];
    /** @type {(point: [number, number]) => boolean} */
    const isNew = ([x, y]) => this.shown.every(([oldX, oldY]) => Math.hypot(x - oldX, y - oldY) > NEARBY_PIXELS);
    const find = () => expected.findIndex((pixel, index) => pixel !== actual[index] && isNew(point(index)));
    if (find() < 0) this.shown = [];
    const next = point(find());
    this.shown.push(next);
    this.lookAt(...next);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  lookAt(x, y) {
    this.x = Math.max(0, Math.min(x, this.width - 1));
    this.y = Math.max(0, Math.min(y, this.height - 1));
    this.draw();
  }

  draw() {
    const { sheet, width, height, x, y } = this;
    const [wipe, ...loupes] = this.canvases.map(pen);
    const [split, reach] = [this.slider.valueAsNumber, Math.floor(LOUPE_PIXELS / 2)];
    wipe.clearRect(0, 0, width, height);
    wipe.drawImage(sheet, -this.panels[1], 0);
    wipe.drawImage(sheet, 0, 0, split, height, 0, 0, split, height);
    wipe.strokeStyle = wipe.fillStyle = MARK;
    wipe.fillRect(split, 0, split > 0 ? 1 : 0, height);
    wipe.strokeRect(x - reach - 0.5, y - reach - 0.5, LOUPE_PIXELS + 1, LOUPE_PIXELS + 1);

    loupes.forEach((loupe, side) => {
      loupe.imageSmoothingEnabled = false;
      loupe.clearRect(0, 0, LOUPE_PIXELS * ZOOM, LOUPE_PIXELS * ZOOM);
      const [left, top] = [(reach - x) * ZOOM, (reach - y) * ZOOM];
      loupe.drawImage(sheet, this.panels[side], 0, width, height, left, top, width * ZOOM, height * ZOOM);
      loupe.strokeStyle = MARK;
      loupe.strokeRect(reach * ZOOM - 0.5, reach * ZOOM - 0.5, ZOOM + 1, ZOOM + 1);
      const channels = new Uint8Array(this.pixels[side].buffer, 4 * (y * width + x), 3);
      this.colours[side].textContent = `#${[...channels].map((it) => it.toString(16).padStart(2, "0")).join("")}`;
    });
    this.place.value = `(${x}, ${y})`;
  }
}

// Each is made as it comes near the screen, since a page may have hundreds.
const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      const sheet = /** @type {HTMLImageElement} */ (target);
      watcher.unobserve(sheet);
      sheet.decode().then(() => new Viewer(sheet));
    }
  },
  { rootMargin: "100%" },
);
document.querySelectorAll(".sheet img").forEach((sheet) => watcher.observe(sheet));
