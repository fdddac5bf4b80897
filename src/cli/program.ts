import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../errors.js';
import { quoted } from '../text.js';
import {
  dealOptions,
  type Flags,
  flagsOf,
  jobsOption,
  jsonOption,
  lookOptions,
  openOption,
  saveOption,
  screenOptions,
  upTo,
} from './options.js';

const MOST_UNITS = 1_000_000_000;

const SEATS = `
A seat is a person's name, or bot, bot:easy, bot:medium, bot:hard, bot:random
or bot:./my-bot.mjs. Rex=bot:hard gives a bot a name.`;

const EXAMPLES = `
Examples:
  go-boom                            open the menu
  go-boom play                       you and three bots
  go-boom play Ann Bo bot:hard       two people at one keyboard, and a bot
  go-boom play --target 100          a shorter match
  go-boom watch --speed fast         watch four bots
  go-boom arena bot:hard bot:easy    measure one bot against another`;

interface Spec {
  readonly usage: string;
  readonly description: string;
  readonly options: Option[];
  /** A command's code is loaded only when it is called, which keeps --help quick. */
  readonly load: () => Promise<{ run(words: string[], flags: Flags): Promise<void> }>;
}

const COMMANDS: Spec[] = [
  {
    usage: 'play [seats...]',
    description: 'deal at once (default: you and three bots)',
    options: [...dealOptions(), saveOption(), ...screenOptions()],
    load: () => import('./commands/play.js'),
  },
  {
    usage: 'watch [seats...]',
    description: 'watch bots play (default: four)',
    options: [...dealOptions(), saveOption(), openOption(), ...screenOptions()],
    load: () => import('./commands/watch.js'),
  },
  {
    usage: 'resume [file] [bots...]',
    description: 'continue the newest unfinished match, or a file',
    options: screenOptions(),
    load: () => import('./commands/resume.js'),
  },
  {
    usage: 'replay [file]',
    description: 'step through a match (default: the newest)',
    options: [jsonOption(), openOption(), ...screenOptions()],
    load: () => import('./commands/replay.js'),
  },
  {
    usage: 'review [file]',
    description: "grade the people's decisions in a match",
    options: [jsonOption(), jobsOption(), ...screenOptions()],
    load: () => import('./commands/review.js'),
  },
  {
    usage: 'arena <seats...>',
    description: 'measure bots against each other',
    options: [
      new Option('--deals <count>', 'deals, each played from every seat').argParser(upTo(MOST_UNITS)),
      new Option('--matches <count>', 'measure whole matches instead')
        .argParser(upTo(MOST_UNITS))
        .conflicts('deals'),
      jobsOption(),
      jsonOption(),
      ...dealOptions(),
      ...lookOptions(),
    ],
    load: () => import('./commands/arena.js'),
  },
  {
    usage: 'learn',
    description: 'learn the game in three minutes',
    options: screenOptions(),
    load: () => import('./commands/learn.js'),
  },
  {
    usage: 'rules',
    description: 'print the rules',
    options: lookOptions(),
    load: () => import('./commands/rules.js'),
  },
  {
    usage: 'stats',
    description: "print the family's record",
    options: [jsonOption(), ...lookOptions()],
    load: () => import('./commands/stats.js'),
  },
];

export function makeProgram(): Command {
  const program = new Command('go-boom')
    .description('Go Boom: the family card game, for two to seven people and bots.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .helpCommand(true)
    .addHelpText('after', `${SEATS}\n${EXAMPLES}`);

  for (const { usage, description, options, load } of COMMANDS) {
    const command = program.command(usage).description(description);
    for (const option of options) command.addOption(option);
    if (usage.includes('seats')) command.addHelpText('after', SEATS);
    command.action(async () => (await load()).run(command.args, flagsOf(command)));
  }

  for (const option of [...dealOptions(), ...screenOptions()]) program.addOption(option);
  return program.allowExcessArguments().action(async () => {
    const [word] = program.args;
    if (word !== undefined)
      throw new InputError(`There is no command ${quoted(word)}. Run go-boom --help to see them.`);
    await (await import('./commands/menu.js')).run(flagsOf(program));
  });
}
