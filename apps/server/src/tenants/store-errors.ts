import { Outage } from '../outage.js'

/** The object is gone, or is not the one that was pinned. */
export class ObjectLost extends Error {}

/** The key has an object with another ETag, which may still hold the same bytes. */
export class ObjectReplaced extends ObjectLost {}

/** What the AWS SDK puts on an error. An answer to HEAD has no body, and so no code. */
interface SdkError {
  readonly name: string
  /** Node's, when no answer came. */
  readonly code?: string
  readonly Code?: string
  readonly Region?: string
  readonly $metadata?: { readonly httpStatusCode?: number }
  readonly $response?: { readonly headers?: Readonly<Record<string, string>> }
}

const REGION_CODES = ['AuthorizationHeaderMalformed', 'IllegalLocationConstraintException', 'InvalidRegion']

export function statusOf(cause: unknown): number | undefined {
  return (cause as SdkError | undefined)?.$metadata?.httpStatusCode
}

/** `permission` is the one that the request needs. A replica's callers see these messages, so none names the bucket. */
export function storeErrorOf(cause: unknown, permission: string): Error {
  const error: SdkError = Object(cause)
  const status = statusOf(cause)
  if ((status === 404 && error.Code !== 'NoSuchBucket') || status === 416) return new ObjectLost(error.name)
  return new Outage(explanationOf(error, permission), cause)
}

function explanationOf(error: SdkError, permission: string): string {
  const { Code = '' } = error
  const status = statusOf(error)
  const answer = status === undefined ? (error.code ?? error.name) : `${status} ${Code}`.trim()
  if (Code === 'NoSuchBucket')
    return "The object store's bucket does not exist. Create it, or check its name."
  if (status === 301 || REGION_CODES.includes(Code)) {
    const region = error.Region ?? error.$response?.headers?.['x-amz-bucket-region']
    const where = region ? `the region ${region}` : 'another region'
    return `The object store's bucket is in ${where} (${answer}). Set AWS_REGION to it.`
  }
  if (Code === 'RequestTimeTooSkewed')
    return `The object store's clock and this machine's are too far apart (${answer}). Set the clock.`
  if (status === 401 || status === 403)
    return `The object store denies access (${answer}). Check the AWS credentials, and that they allow ${permission}.`
  // The SDK's own failures, such as a missing region or missing credentials, have only a message.
  const reason = status === undefined && !error.code && error instanceof Error ? error.message : answer
  return `The object store cannot be used (${reason}). Check it and its AWS_ settings, and try again.`
}
