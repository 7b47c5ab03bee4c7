import { AppError } from '@verbatim/retention/errors'
import { createRemoteJWKSet, errors, type JWTVerifyGetKey, jwtVerify } from 'jose'
import * as z from 'zod'
import { Outage } from '../outage.js'
import { NAME } from '../tenants/project.js'
import type { Caller } from '../tenants/replica.js'
import { refusal } from './errors.js'

export interface JwtSettings {
  readonly secret?: string
  readonly jwksUrl?: string
  readonly issuer?: string
  readonly audience?: string
}

const MIN_SECRET_CHARS = 32
const PUBLIC_KEY_ALGORITHMS = [
  'RS256',
  'RS384',
  'RS512',
  'PS256',
  'PS384',
  'PS512',
  'ES256',
  'ES384',
  'ES512',
  'EdDSA',
  'Ed25519',
]
const claims = z.object({
  sub: z.string().max(256).default('unknown'),
  tenant: z.string().regex(NAME),
  projects: z.array(z.string().regex(NAME)).min(1).max(100),
})

export function checkedSecret(secret: string | undefined, variable: string): string {
  if (secret && secret.length >= MIN_SECRET_CHARS) return secret
  throw new AppError(
    `Set ${variable} to at least ${MIN_SECRET_CHARS} random characters, the same on every replica.`,
  )
}

/** @throws {AppError} at once if the settings would let in a token that is not meant for this service. */
export function callerVerifier(settings: JwtSettings): (token: string) => Promise<Caller> {
  const { issuer, audience, jwksUrl } = settings
  const key = keyOf(settings)
  const options = {
    issuer,
    audience,
    algorithms: jwksUrl ? PUBLIC_KEY_ALGORITHMS : ['HS256', 'HS384', 'HS512'],
    requiredClaims: ['exp'],
    clockTolerance: 30,
  }
  return async (token) => {
    const { payload } = await jwtVerify(token, key, options).catch((cause) => {
      const isTokensFault =
        cause instanceof errors.JOSEError &&
        !['ERR_JOSE_GENERIC', 'ERR_JWKS_TIMEOUT', 'ERR_JWKS_INVALID'].includes(cause.code)
      throw isTokensFault
        ? refusal(401, `The token is not valid (${cause.code}). Get a new one.`)
        : new Outage('The signing keys cannot be fetched. Try again shortly.', cause)
    })
    const parsed = claims.safeParse(payload)
    if (!parsed.success)
      throw refusal(403, 'The token must claim a "tenant", and a list of 1 to 100 "projects".')
    return { subject: parsed.data.sub, tenantId: parsed.data.tenant, projectIds: parsed.data.projects }
  }
}

function keyOf({ secret, jwksUrl, issuer, audience }: JwtSettings): JWTVerifyGetKey {
  if (Boolean(secret) === Boolean(jwksUrl))
    throw new AppError(
      'A replica does not listen without authentication. Give it either a JWKS or a secret.',
      { code: 'no_authentication' },
    )
  if (!jwksUrl) {
    const bytes = Buffer.from(checkedSecret(secret, 'VERBATIM_JWT_SECRET'))
    return () => bytes
  }
  if (!issuer || !audience)
    throw new AppError(
      "A JWKS's keys sign tokens for other services too. Name the issuer and the audience.",
      { code: 'no_audience' },
    )
  if (!/^(?:https:\/\/|http:\/\/(?:127\.0\.0\.1|localhost)[:/])/.test(jwksUrl) || !URL.canParse(jwksUrl))
    throw new AppError("The JWKS's address must be an https:// URL.", { code: 'invalid_jwks_url' })
  return createRemoteJWKSet(new URL(jwksUrl))
}
