import { Command, CommanderError, Help, type ParseOptionsResult } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { type Detailed, InputError, messageOf } from '../runtime/errors.js';
import { cleanText, quoted } from '../words/text.js';
import { COMMANDS, type CommandName, flagsOf, MENU_OPTIONS } from './options.js';

const SEATS = `
A seat is a person's name, or bot, bot:easy, bot:medium, bot:hard, bot:random
or a file such as bot:./my-bot.mjs or bot:./my-bot.py.
Rex=bot:hard gives a bot a name.`;

const EXAMPLES = `
Examples:
  go-boom                            open the menu
  go-boom play                       you and three bots
  go-boom play Ann Bo bot:hard       two people at one keyboard, and a bot
  go-boom host Ann Bo bot            the same, with each hand on a phone
  go-boom play --booms 2             a short match: first to two stars
  go-boom play Dad Mia --head-start Mia=3
                                     Mia is dealt three cards fewer
  go-boom watch --speed fast         watch four bots
  go-boom arena bot:hard bot:easy    measure one bot against another
  go-boom tournament bots/ bot:easy  rank every bot in a folder`;

/** The commands are loaded only when one is called, so that the build can leave them out for --help. */
async function runCommand(name: CommandName, command: Command): Promise<void> {
  const flags = flagsOf(command);
  // With this set, Ink looks for debugging tools that are not there.
  delete process.env.DEV;
  await (await import('./commands/index.js')).runCommandNamed(name, command.args, flags);
}

/** A flag before a command's name is taken for the menu's, so commander cannot know that the command has no use for it. */
function warnOfIdleFlags(program: Command, command: Command): void {
  for (const option of program.options) {
    const isTyped = program.getOptionValueSource(option.attributeName()) === 'cli';
    if (isTyped && !command.options.some(({ long }) => long === option.long))
      console.error(`${option.long} has no effect on ${command.name()}.`);
  }
}

/** A long flag, the `--` that ends the flags, or one of the two short ones. `-5` is a value. */
const FLAG = /^(--[a-zA-Z].*|--|-h|-V)$/s;

/** commander takes any word at all for a flag's value, so `--save --plain` would write a file called `--plain`. */
class CarefulCommand extends Command {
  override createCommand(name?: string): Command {
    return new CarefulCommand(name);
  }

  override parseOptions(words: string[]): ParseOptionsResult {
    for (const [index, word] of words.entries()) {
      if (word === '--') break;
      const option = this.options.find(({ long, required }) => required && long === word);
      const next = words[index + 1] ?? '';
      if (option && FLAG.test(next))
        throw new InputError(`${word} needs a value before ${next}. Write ${option.flags}.`);
    }
    return super.parseOptions(words);
  }
}

/** commander prints the commands last, under every flag. */
function helpWithCommandsFirst(program: Command, helper: Help): string {
  const sections = Help.prototype.formatHelp.call(helper, program, helper).trimEnd().split('\n\n');
  const [usage, description, ...flags] = sections.slice(0, -1);
  return `${[usage, description, sections.at(-1), ...flags].join('\n\n')}\n`;
}

export function makeProgram(): Command {
  const program = new CarefulCommand('go-boom')
    .description('Go Boom: the family card game, for two to seven people and bots.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .helpCommand(true)
    .addHelpText('after', `${SEATS}\n${EXAMPLES}`);

  for (const { name, operands = '', description, options } of COMMANDS) {
    const command = program.command(`${name} ${operands}`.trim()).description(description);
    for (const option of options) command.addOption(option);
    if (operands.includes('seats')) command.addHelpText('after', SEATS);
    command.action(async () => {
      warnOfIdleFlags(program, command);
      await runCommand(name, command);
    });
  }

  for (const option of MENU_OPTIONS) program.addOption(option);
  program.configureHelp({ formatHelp: helpWithCommandsFirst });
  return program.allowExcessArguments().action(async () => {
    const [word] = program.args;
    if (word !== undefined)
      throw new InputError(`There is no command ${quoted(word)}. Run go-boom --help to see them.`);
    await runCommand('menu', program);
  });
}

/** Prints an error as one line, with any details under it, and gives the exit status for it. */
export function statusFor(error: unknown, firstWord?: string): number {
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  // commander has already printed the help.
  if (error instanceof CommanderError && error.code === 'commander.help') return 2;
  const isUnknown = error instanceof CommanderError && error.code !== 'commander.invalidArgument';
  const message = cleanText(messageOf(error)).replace(/^error: /, '');
  const help = COMMANDS.some(({ name }) => name === firstWord) ? `${firstWord} --help` : '--help';
  process.stderr.write(`go-boom: ${message}${isUnknown ? ` (see go-boom ${help})` : ''}\n`);
  for (const line of (error as Detailed | undefined)?.details ?? [])
    process.stderr.write(`  ${cleanText(line)}\n`);
  return error instanceof CommanderError || error instanceof InputError ? 2 : 1;
}

export async function runProgram(words: readonly string[]): Promise<void> {
  try {
    await makeProgram().parseAsync(words, { from: 'user' });
  } catch (error) {
    process.exitCode = statusFor(error, words[0]);
  }
}
