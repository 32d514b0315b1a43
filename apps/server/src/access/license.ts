// The licence's gates. They refuse new use, and never block access to what is already stored.
import {
  dayOf,
  daysBetween,
  EXPIRES_SOON_DAYS,
  FEATURE_RULES,
  phrase,
  PLAN_OF_TYPE,
  type Feature,
  type LicenseExpiry,
  type LicenseTerms,
  type Limit,
  type Plan,
} from '@drydock/contracts'
import type { Services } from '../platform/context.ts'
import { takeLock } from '../platform/database/sql.ts'
import { AppError } from '../platform/errors.ts'
import { isGenuine, storedLicense } from './license-file.ts'
import { USAGE, type CountedFeature } from './usage.ts'

export interface Entitlement {
  /** Missing when there is no licence, or none from the trusted issuer. */
  terms: LicenseTerms | undefined
  expiry: LicenseExpiry
  plan: Plan
  limitOf: (feature: Feature) => Limit
}

export async function readEntitlement(services: Services): Promise<Entitlement> {
  const file = await storedLicense.read(services)
  const terms = file && isGenuine(services, file) ? file.license : undefined
  const endDate = terms?.endDate ?? null
  const daysLeft = endDate ? daysBetween(dayOf(services.clock.now()), endDate) : Infinity
  const isNotExpired = daysLeft >= 0
  const plan = terms && isNotExpired ? PLAN_OF_TYPE[terms.licenseType] : 'community'
  return {
    terms,
    plan,
    expiry: { endDate, isNotExpired, expiresSoon: isNotExpired && daysLeft <= EXPIRES_SOON_DAYS },
    limitOf: (feature) =>
      feature === 'seats' && terms && plan !== 'community'
        ? terms.seats
        : FEATURE_RULES[feature].limits[plan],
  }
}

export const hasFeature = async (services: Services, feature: Feature) =>
  (await readEntitlement(services)).limitOf(feature) !== 0

const notInPlan = (feature: Feature) =>
  new AppError(461, 'license', 'This feature is not available in your current plan.', {
    feature,
    countable: false,
  })

const limitReached = (feature: Feature) =>
  new AppError(
    461,
    'license',
    phrase("You've reached your limit of {feature}", {
      feature: phrase(FEATURE_RULES[feature].noun),
    }),
    { feature, countable: true },
  )

/** For a gate that depends on the input. A whole operation is gated by `feature` in its declaration. */
export async function requireFeature(services: Services, feature: Feature) {
  if (!(await hasFeature(services, feature))) throw notInPlan(feature)
}

/**
 * Refuses unless `adding` more fit within the plan's limit. Call it before they are stored, in the
 * same transaction: it holds a lock until the commit, so two requests cannot take the last place.
 */
export async function requireRoom(services: Services, feature: CountedFeature, adding = 1) {
  const limit = (await readEntitlement(services)).limitOf(feature)
  if (limit === null) return
  if (limit === 0) throw notInPlan(feature)
  await takeLock(services, `license ${feature}`)
  if ((await USAGE[feature](services)) + adding > limit) throw limitReached(feature)
}
