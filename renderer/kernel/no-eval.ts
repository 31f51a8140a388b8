// The page's content security policy forbids eval, which zod tries as soon as a schema is made. Import this first.
import * as z from 'zod';

z.config({ jitless: true });
