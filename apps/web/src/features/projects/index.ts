export { GroupSelect } from './groups/GroupSelect.tsx'
