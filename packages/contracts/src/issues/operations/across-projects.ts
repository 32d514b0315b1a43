/** The rule of an operation on all the projects that the caller can see. */
export const ACROSS_PROJECTS = { access: 'signedIn', feature: 'crossProjectDashboard' } as const
