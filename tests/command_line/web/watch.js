// Runs before each page, and lets a test see what the page does.

window.printed = [];
console.log = (text) => printed.push(text);

window.samples = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  samples.push(...this.buffer.getChannelData(0));
  window.sampleRate = this.buffer.sampleRate;
  start.call(this, when);
};

window.pixels = () => {
  const canvas = document.querySelector("canvas");
  return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
};

window.message = () => document.querySelector("#message").textContent;

window.button = (label) => [...document.querySelectorAll("button")].find((button) => button.textContent === label);

/** A kept variable of the probe, as it would be saved if the page were left now. */
window.record = (name) => {
  dispatchEvent(new Event("pagehide"));
  const save = new DOMParser().parseFromString(localStorage.getItem("xgegen/probe.xml"), "text/xml");
  return Number(save.querySelector(`[name=${name}]`).textContent);
};
