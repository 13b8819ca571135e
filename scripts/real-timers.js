// The bundles take their timers from here, so a test's fake timers do not stop the engine.
export {
  clearImmediate,
  clearInterval,
  clearTimeout,
  setImmediate,
  setInterval,
  setTimeout,
} from 'node:timers';
