// Runs the game's mixer in an instance of its WebAssembly module. The page and the audio thread
// both begin with this file.
/* exported Mixer */

class Mixer {
  constructor(exports, sampleRate) {
    this.exports = exports;
    exports.mixer_start(sampleRate);
  }

  handle(bytes) {
    const address = this.exports.inbox(bytes.length);
    new Uint8Array(this.exports.memory.buffer, address).set(bytes);
    this.exports.mixer_handle();
  }

  render(left, right) {
    const address = this.exports.mixer_render(left.length);
    const samples = new Float32Array(this.exports.memory.buffer, address, 2 * left.length);
    left.set(samples.subarray(0, left.length));
    right.set(samples.subarray(left.length));
  }
}
