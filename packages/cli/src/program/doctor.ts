import { type Command, Option } from 'commander';
import { SERVICES } from '@interlock/engine/serve/names';
import { lazily, wholeNumber } from './options.ts';

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('test each configured model, server and connection, and say what to fix')
    .argument('[service...]', `test only what these need: ${SERVICES.join(', ')}`)
    .option('--model <name...>', 'the models to test (default: all)')
    .option('--download', 'first download any local model that is missing')
    .addOption(
      new Option('--timeout <seconds>', 'how long the tests may take')
        .argParser(wholeNumber(1, 3_600))
        .default(30),
    )
    .action(lazily(() => import('../commands/doctor.ts'), 'doctor'));
}
