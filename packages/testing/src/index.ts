// What `import ... from 'interlock/testing'` gives.
export { testClock, type TestClock } from './clock.ts';
export { given, type Given } from './given.ts';
export { scriptedModel, type Answer, type Prompt, type ScriptedModel } from './scripted-model.ts';
