import { Unavailable } from '@verbatim/retention/errors'

/** A service that the server depends on has failed. The message is for callers, and the cause is for the operator. */
export class Outage extends Unavailable {
  constructor(
    message: string,
    override readonly cause: unknown,
  ) {
    super(message)
  }
}
