import { expect, it } from 'vitest';
import { givenServices, tagging } from './given.ts';

const scene = { error_ceiling: 0.05, actions: { tag: tagging('medium') }, drift: 'off' };

it('calls a calibration stale once a task finds its model changed, until a new one', async () => {
  const bars = [{ threshold: 0.9, settings: 'as they once were', models: [] }];
  const { decide, deploy, health } = await givenServices({
    scene: { ...scene, calibration: { bars } },
  });
  const statusOf = async () => (await health()).calibration_status;
  expect((await statusOf()).state).toBe('in_force');

  expect((await decide({})).reason).toBe('uncalibrated');
  expect(await statusOf()).toEqual({
    state: 'stale',
    reason: expect.stringContaining('"main" is no longer the model that was calibrated'),
    fix: expect.stringContaining('interlock calibrate desk FILE'),
  });

  await deploy({ ...scene, calibration: { id: 'second' } });
  expect((await statusOf()).state).toBe('in_force');
});
