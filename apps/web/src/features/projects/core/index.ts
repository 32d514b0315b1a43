export { GroupSelect } from './groups/GroupSelect.tsx'
export { NoProjects } from './NoProjects.tsx'
