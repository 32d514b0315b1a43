import { z } from 'zod'

// The content security policy forbids generated code.
z.config({ jitless: true })
