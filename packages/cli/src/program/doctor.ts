import { type Command, InvalidArgumentError, Option } from 'commander';
import type { DoctorOptions } from '../commands/doctor.ts';
import { SERVICES } from '@interlock/engine/serve/names';
import { withCommon } from './options.ts';

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('test each configured model, server and connection, and say what to fix')
    .argument('[service...]', `test only what these need: ${SERVICES.join(', ')}`)
    .option('--model <name...>', 'the models to test (default: all)')
    .option('--download', 'first download any local model that is missing')
    .addOption(
      new Option('--timeout <seconds>', 'how long the tests may take')
        .argParser(parseSeconds)
        .default(30),
    )
    .action(async (services: string[], options: DoctorOptions) => {
      process.exitCode = await (
        await import('../commands/doctor.ts')
      ).doctor(services, withCommon(program, options));
    });
}

function parseSeconds(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 3_600) return Number(text);
  throw new InvalidArgumentError('Give a number from 1 to 3600.');
}
