// The audio thread. It has its own instance of the module, so a slow frame cannot interrupt sound.
/* global Mixer */

class MixerProcessor extends AudioWorkletProcessor {
  constructor({ processorOptions: wasm }) {
    super();
    // The mixer asks nothing of the page.
    const page = new Proxy({}, { get: () => () => {} });
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), { page });
    this.mixer = new Mixer(exports, sampleRate);
    this.port.onmessage = ({ data }) => this.mixer.handle(data);
  }

  process(inputs, [[left, right]]) {
    this.mixer.render(left, right);
    return true;
  }
}

registerProcessor("mixer", MixerProcessor);
