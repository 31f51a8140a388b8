// The page's content security policy forbids eval, which zod tries as soon as a schema is made.
// Import this first in each entry file. Anywhere else, the bundler may put a chunk with schemas before it.
import * as z from 'zod';

z.config({ jitless: true });
