import argon2 from 'argon2'
import { randomToken } from '../../../platform/secrets.ts'

/** The same password can arrive in different Unicode forms from different keyboards. */
const normalised = (password: string) => password.normalize('NFKC')

export const hashPassword = (password: string) =>
  argon2.hash(normalised(password), {
    type: argon2.argon2id,
    // One of OWASP's equivalent argon2 settings. Below 32 MB, a thread would not give the memory back.
    memoryCost: 46 * 1024,
    timeCost: 1,
    parallelism: 1,
  })

let decoyHash: Promise<string> | undefined

/** Takes as long without a hash as with one, so that timing does not tell which logins exist. */
export async function passwordMatches(
  hash: string | null | undefined,
  password: string,
): Promise<boolean> {
  const decoy = await (decoyHash ??= hashPassword(randomToken()))
  return argon2.verify(hash ?? decoy, normalised(password))
}

export const isSamePassword = (one: string, other: string) => normalised(one) === normalised(other)
