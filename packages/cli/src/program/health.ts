import type { Command } from 'commander';
import { lazily } from './options.ts';

export function addHealthCommand(program: Command): void {
  program
    .command('health')
    .description("show each scene's thresholds, spot checks, drift and budget")
    .argument('[scene]', "the scene's name (default: every deployed scene)")
    .option('--resume', "clear the scene's alerts, and end its suspension")
    .action(lazily(() => import('../commands/health.ts'), 'health'));
}
