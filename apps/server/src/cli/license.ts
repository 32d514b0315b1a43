import { createPrivateKey, generateKeyPairSync, type KeyObject } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { dayOf, inEnglish, LICENSE_TYPES, LicenseTerms, phraseOfIssue } from '@drydock/contracts'
import { Command, Option } from 'commander'
import { ownIssuerKey, signLicense } from '../access/license-file.ts'
import { systemClock } from '../platform/clock.ts'
import { readConfig } from '../platform/config.ts'
import { CommandError, errorCode, errorMessage } from '../platform/errors.ts'
import { createSecrets, loadSecretKey, requireSecretKey } from '../platform/secrets.ts'

interface IssueOptions {
  type: string
  client: string
  start?: string
  end?: string
  seats?: string
  contact?: string
  key?: string
  out?: string
}

const OPTION_OF_TERM: Record<keyof LicenseTerms, string> = {
  licenseType: '--type',
  clientName: '--client',
  startDate: '--start',
  endDate: '--end',
  seats: '--seats',
  contact: '--contact',
}

function writeNewFile(path: string, content: string | Buffer, mode?: number) {
  try {
    writeFileSync(path, content, { flag: 'wx', mode })
  } catch (error) {
    const reason = errorCode(error) === 'EEXIST' ? 'it exists already' : errorMessage(error)
    throw new CommandError(`Cannot write ${path}: ${reason}.`)
  }
}

function termsOf({ type, client, start, end, seats, contact }: IssueOptions): LicenseTerms {
  const { data: terms, error } = LicenseTerms.safeParse({
    licenseType: type,
    clientName: client,
    startDate: start ?? dayOf(systemClock.now()),
    endDate: end ?? null,
    seats: seats === undefined ? null : Number(seats),
    contact: contact ?? null,
  })
  if (error) {
    const problems = error.issues.map(
      (issue) =>
        `${OPTION_OF_TERM[issue.path[0] as keyof LicenseTerms]}: ${inEnglish(phraseOfIssue(issue))}.`,
    )
    throw new CommandError(problems.join(' '))
  }
  if (terms.endDate && terms.endDate < terms.startDate)
    throw new CommandError(`--end is before the licence's start, ${terms.startDate}.`)
  return terms
}

function readPrivateKey(path: string): KeyObject {
  try {
    const key = createPrivateKey(readFileSync(path))
    if (key.asymmetricKeyType !== 'ed25519') throw new Error(`it is ${key.asymmetricKeyType}`)
    return key
  } catch (error) {
    throw new CommandError(
      `Cannot read an Ed25519 private key from ${path}: ${errorMessage(error)}.`,
    )
  }
}

function instanceKey(): KeyObject {
  const config = readConfig(process.env)
  if (config.licensePublicKey)
    throw new CommandError('LICENSE_PUBLIC_KEY is set, so name its private key with --key.')
  requireSecretKey(config)
  return ownIssuerKey(createSecrets(loadSecretKey(config)))
}

function issue(options: IssueOptions) {
  const file = signLicense(
    termsOf(options),
    options.key ? readPrivateKey(options.key) : instanceKey(),
  )
  const text = `${JSON.stringify(file, null, 2)}\n`
  if (options.out === undefined) process.stdout.write(text)
  else {
    writeNewFile(options.out, text)
    console.log(`Wrote ${options.out}. Upload it under Admin, License.`)
  }
}

function keygen({ out }: { out: string }) {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519')
  writeNewFile(out, privateKey.export({ type: 'pkcs8', format: 'pem' }), 0o600)
  console.log(`Wrote the private key to ${out}. Keep it secret, and set this on each instance:`)
  console.log(
    `LICENSE_PUBLIC_KEY=${publicKey.export({ type: 'spki', format: 'der' }).toString('base64')}`,
  )
}

export function licenseCommand() {
  const license = new Command('license').description('Issue licence files.')
  license
    .command('issue')
    .description(
      "Write a signed licence file. Without --key it is signed with this instance's own key.",
    )
    .addOption(
      new Option('--type <type>', 'the licence type').choices(LICENSE_TYPES).default('enterprise'),
    )
    .option('--client <name>', 'whom it is for', 'Self-hosted')
    .option('--start <day>', 'its first day, as YYYY-MM-DD (default: today)')
    .option('--end <day>', 'its last day (default: no end)')
    .option('--seats <number>', 'how many people may be active (default: no limit)')
    .option('--contact <link>', 'an https: or mailto: link for "Contact us"')
    .option('--key <file>', 'a private key from `license keygen`')
    .option('--out <file>', 'where to write it (default: standard output)')
    .action(issue)
  license
    .command('keygen')
    .description("Make an issuer's key pair, for instances that set LICENSE_PUBLIC_KEY.")
    .requiredOption('--out <file>', 'where to write the private key')
    .action(keygen)
  return license
}
