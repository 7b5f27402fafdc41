import * as z from 'zod';

// The Content-Security-Policy forbids eval, and zod would otherwise probe for it.
z.config({ jitless: true });
