/** Who may learn that an event has happened. Admins always may. */
export type Audience = (
  | { to: 'admins' | 'members' }
  /** The members who see drafts and internal notes. */
  | { to: 'staff' }
  /** The members who can see any of these issues. */
  | { to: 'readers'; issueIds: string[] }
) & {
  /** Those who have just lost access, and must see the thing leave their screen. */
  formerReaders?: string[]
}

export interface Declaration<Details> {
  audience: (details: Details) => Audience
}

/** An event's details go into the audit log, so they hold no secret. */
export const event = <Details>(audience: (details: Details) => Audience): Declaration<Details> => ({
  audience,
})

export const admins = (): Audience => ({ to: 'admins' })
export const members = (): Audience => ({ to: 'members' })
export const staff = (): Audience => ({ to: 'staff' })

export const readersOfIssues = ({ issueIds }: { issueIds: string[] }): Audience => ({
  to: 'readers',
  issueIds,
})

export const readersOfIssue = ({ issueId }: { issueId: string }) =>
  readersOfIssues({ issueIds: [issueId] })
