// The records that tools/explain/page.c writes, one to a line.

interface Position { class: string; method: string; pc: number; line: number }
interface Variable { name: string; value?: string; ids: number[]; fields?: (string | null)[]; more?: boolean; isField?: boolean }
interface Scope { name: string; is_frame: boolean; count: number; variables: Variable[] }
interface Operand { name: string; id?: number; story: string }
interface Reason { headline: string; rows: Operand[]; notes: string }
interface Constant { index: number; tag: string; text: string; recipe?: boolean }
interface MethodListing { method: string; title: string; code: { pc: number; text: string }[] }

interface LoadEvent {
  type: "load";
  class: string;
  title: string;
  pool: Constant[];
  source?: number;
  file?: string;
  lines?: string[];
  methods?: MethodListing[];
}

interface EndEvent { type: "end"; status: number; message: string }

interface Located { at?: string; position?: Position; scopes?: Scope[]; scopes_left_out?: number }

type RunEvent = Located & (
  | LoadEvent
  | { type: "link"; class: string; method: string }
  | { type: "string" | "text"; id: number; quoted: string; length: number; story: string }
  | { type: "table"; id: number; by: string; story: string }
  | { type: "resolve"; class: string; index: number; id?: number }
  | { type: "compare" | "intern" | "folded"; reason: Reason }
  | { type: "gc"; dead: number[]; table_dropped: number }
  | { type: "step"; thread: number; release: number; startup: number }
  | { type: "cut"; limit: number }
  | { type: "output"; text: string; error: boolean; is_last: boolean }
  | { type: "uncaught"; exception: string; thread: number }
  | EndEvent
);

// Times count events from 0. Infinity is never.

interface TextSince { time: number; quoted: string; length: number }
interface HeapString { id: number; texts: TextSince[]; story: string; made: number; freed: number; interned: number; entry: string }
interface LoadedClass { load: LoadEvent; loaded: number; slots: Map<number, { time: number; id?: number }> }

// A moment that the reader can step to: the events after `since`, up to and including `time`.
interface Stop {
  event: RunEvent;
  since: number;
  time: number;
  at?: string;
  position?: Position; // that is marked
  listed?: Position; // whose file is shown
  exception?: string;
  scopes: Scope[];
  scopesLeftOut: number;
  startup: number;
}
