import { z } from 'zod'
import { DayInput, DayOutput, requiredText, text } from '../../common.ts'
import { LICENSE_TYPES, PLANS } from '../plans.ts'

export const ContactLink = text(512).regex(
  /^(https?:\/\/|mailto:)\S+$/i,
  'Value must start with https://, http:// or mailto:',
)

/** What an issuer signs. */
export const LicenseTerms = z.strictObject({
  licenseType: z.enum(LICENSE_TYPES),
  clientName: requiredText(256),
  startDate: DayInput,
  endDate: DayInput.nullable(),
  seats: z.int('Value must be a whole number').min(1, 'The minimum value allowed is 1').nullable(),
  contact: ContactLink.nullable(),
})
export type LicenseTerms = z.output<typeof LicenseTerms>

export const LicenseFile = z.strictObject({ license: LicenseTerms, signature: z.base64().max(128) })
export type LicenseFile = z.output<typeof LicenseFile>

export const LicenseExpiry = z.object({
  endDate: DayOutput.nullable().describe('The last day, in UTC'),
  isNotExpired: z.boolean(),
  expiresSoon: z.boolean(),
})
export type LicenseExpiry = z.output<typeof LicenseExpiry>

const Parameters = z.record(
  z.string(),
  z.object({
    isAvailable: z.boolean(),
    isVisible: z.boolean(),
    limit: z.int().nullable().describe('Null for no limit'),
  }),
)

const PlanInForce = z.enum(PLANS).describe('The plan in force: community once a licence expires')

export const LicenseInformation = LicenseExpiry.extend({
  plan: PlanInForce,
  contact: z.string().nullable().describe('A link to whoever can change the plan'),
  commonParameters: Parameters,
  projectParameters: Parameters,
})
export type LicenseInformation = z.output<typeof LicenseInformation>

export const License = LicenseExpiry.extend({
  plan: PlanInForce,
  isInstalled: z.boolean(),
  isOwnIssuer: z.boolean().describe('False when LICENSE_PUBLIC_KEY is set'),
  licenseType: z.enum(LICENSE_TYPES),
  clientName: z.string().nullable(),
  startDate: DayOutput.nullable(),
  usage: z.array(z.object({ feature: z.string(), used: z.int(), limit: z.int().nullable() })),
}).meta({ id: 'License' })
export type License = z.output<typeof License>
