export { examplesOf, startRouter, type RouterPorts } from './router.ts';
export { freeSlots, SLOTS_WITHOUT_MODEL, slotsFor, shareOfSlots } from './slots.ts';
