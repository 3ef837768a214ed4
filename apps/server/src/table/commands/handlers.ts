import type { playerCommands } from '@standoff/protocol';
import type { CommandInput, Context, Decision, Wait } from '../change.ts';
import type { Player } from '../record.ts';
import type { Role, State } from '../state.ts';

export type Command = CommandInput['command'];

type AboutPlayer =
  { player: number } | { type: (typeof playerCommands)[number]['shape']['type']['value'] };

export interface CommandContext<Subject = Player | undefined>
  extends Context,
    Omit<CommandInput, 'type'> {
  readonly sender: Role;
  /** The player whom the command names, or else the one who sent it. */
  readonly player: Subject;
}

export type Handler<Sent extends Command = Command> = (
  state: State,
  command: Sent,
  context: CommandContext<[Sent] extends [AboutPlayer] ? Player : Player | undefined>,
) => Decision | Wait;

/** Each is called only once the sender is known to be allowed to send its command. */
export type Handlers = { readonly [Sent in Command as Sent['type']]: Handler<Sent> };
