// The C API's conventions, each in one place: outputs, buffers, errors and who frees what.
import * as c from "./declarations.js";
import { errorFrom, errorOf, refuse } from "./errors.js";
import type { Language } from "./message.js";
import { type Pointer, type Signature, type Struct, heap, takeSlot, textAt, wasm } from "./wasm.js";

/** One of the generated classes, such as `hm_unit`. */
export interface StructType<S extends Struct> {
  new (address: Pointer): S;
  readonly SIZE: number;
}

/** A call that writes as `snprintf` does. */
export type Writer = (buffer: Pointer, capacity: number) => number;

const FIRST_BYTES = 1 << 18; // enough for most pictures and legal lists to be made only once
const encoder = new TextEncoder();

/** Runs `work` with memory and callbacks that last until it returns or throws. */
export function scoped<T>(work: (scope: Scope) => T, language?: Language): T {
  const scope = new Scope(language);
  try {
    return work(scope);
  } finally {
    scope.close();
  }
}

/** @internal */
export function malloc(bytes: number): Pointer {
  const block = wasm().malloc(bytes || 1) as Pointer;
  if (block === 0) throw errorOf(c.HM_ERROR_MEMORY);
  return block;
}

/** What some calls to the raw functions need. */
export class Scope {
  readonly #cleanups: (() => void)[] = [];
  readonly #source: Language | undefined;
  #language: c.hm_language | undefined;
  #error: c.hm_error | undefined;
  #thrown: { error: unknown } | undefined;

  /** @internal */
  constructor(language?: Language) {
    if (language && typeof language.translate !== "function") refuse("expected a Language");
    this.#source = language;
  }

  /** @internal */
  close(): void {
    for (const cleanup of this.#cleanups.reverse()) cleanup();
    this.#rethrow();
  }

  /** Has something done as the scope ends. */
  defer(cleanup: () => void): void {
    this.#cleanups.push(cleanup);
  }

  /** A block of zeros. */
  allocate(bytes: number): Pointer {
    const block = malloc(bytes);
    this.defer(() => wasm().free(block));
    new Uint8Array(heap().buffer, block, bytes).fill(0);
    return block;
  }

  /** A struct of zeros, but for its `size` and the fields that are given. */
  struct<S extends Struct>(type: StructType<S>, fields?: Partial<Omit<NoInfer<S>, "valueOf">>): S {
    const struct = new type(this.allocate(type.SIZE));
    if ("size" in struct) struct.size = type.SIZE;
    return Object.assign(struct, fields);
  }

  /** A copy of some bytes, or of a text as UTF-8, with a NUL after it; and its length. */
  bytes(source: string | Uint8Array): [Pointer, number] {
    const view = typeof source === "string" ? encoder.encode(source) : source;
    if (!ArrayBuffer.isView(view)) refuse("expected a string or a Uint8Array");
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    const { length } = bytes;
    const block = this.allocate(length + 1);
    new Uint8Array(heap().buffer).set(bytes, block);
    return [block, length];
  }

  /** A C string; NULL for none. */
  string(text: string | null | undefined): Pointer {
    if (text === null || text === undefined) return 0;
    if (typeof text !== "string") refuse(`expected a string, not a value of type ${typeof text}`);
    if (text.includes("\0")) refuse(`${JSON.stringify(text)} holds a NUL`);
    return this.bytes(text)[0];
  }

  /** A pointer to a function. What it throws cannot pass through C, so C is given `failure`, and
   *  the scope throws it afterwards. */
  callback<P extends unknown[], R>(
    signature: Signature<(...values: P) => R>,
    target: NoInfer<(...values: P) => R>,
    failure = 0,
  ): Pointer {
    const slot = takeSlot(signature.code, (...values) => {
      try {
        return target(...(values as unknown as P));
      } catch (error) {
        this.#thrown ??= { error };
        return failure;
      }
    });
    this.defer(() => (slot.target = undefined));
    return slot.pointer;
  }

  /** The error to pass to a call whose result goes to `must`. */
  get error(): c.hm_error {
    return (this.#error ??= this.struct(c.hm_error));
  }

  /** The scope's language, for the functions that take one. */
  get language(): c.hm_language | Pointer {
    const source = this.#source;
    if (!source) return 0;
    return (this.#language ??= this.struct(c.hm_language, {
      translate: this.callback(c.hm_language.translate, (_, key, english, count) =>
        this.string(source.translate(textAt(key), textAt(english), count >>> 0)),
      ),
    }));
  }

  /** Gives back a call's result, or throws if it is a failure. For a call that fills no error,
   *  `unavailable` says what is not there. */
  must(result: number, unavailable?: string): number {
    this.#rethrow();
    if (result >= 0) return result;
    if (result === c.HM_ERROR_UNAVAILABLE && unavailable) throw errorOf(result, unavailable);
    throw this.#error?.status === result ? errorFrom(this, this.#error) : errorOf(result);
  }

  /** The same, but `HM_ERROR_UNAVAILABLE` is only false. */
  has(result: number): boolean {
    return result !== c.HM_ERROR_UNAVAILABLE && this.must(result) >= 0;
  }

  /** The handle that a call makes. The scope frees it only if it is told how. */
  create(make: (handle: Pointer) => number, free?: (handle: Pointer) => void): Pointer {
    const output = this.allocate(4);
    const status = make(output);
    const handle = heap().getUint32(output, true);
    if (free) this.defer(() => free(handle));
    if (status < 0) this.must(status);
    return handle;
  }

  /** The struct that a call fills. */
  fetch<S extends Struct>(type: StructType<S>, fill: (struct: S) => number): S {
    const struct = this.struct(type);
    this.must(fill(struct));
    return struct;
  }

  /** What `read` makes of each of `count` structs that a call fills by index. */
  each<S extends Struct, T>(
    type: StructType<S>,
    count: number,
    fill: (struct: S, index: number) => number,
    read: (struct: S, index: number) => T,
  ): T[] {
    const struct = this.struct(type);
    const items = [];
    this.must(count);
    for (let i = 0; i < count && this.has(fill(struct, i)); i++) items.push(read(struct, i));
    return items;
  }

  /** The text that a call writes. */
  text(write: Writer): string {
    return this.#written(1, write, textAt);
  }

  /** The same, parsed. */
  json<T>(write: Writer): T {
    return JSON.parse(this.text(write)) as T;
  }

  /** The bytes that a call writes. */
  binary(write: Writer): Uint8Array<ArrayBuffer> {
    return this.#written(1, write, (at, length) =>
      new Uint8Array(heap().buffer, at, length).slice(),
    );
  }

  /** What `read` makes of each item, `size` bytes long, that a call lists. */
  list<T>(size: number, write: Writer, read: (item: Pointer) => T): T[] {
    return this.#written(size, write, (at, length) =>
      Array.from({ length }, (_, index) => read(at + index * size)),
    );
  }

  #written<T>(size: number, write: Writer, read: (buffer: Pointer, length: number) => T): T {
    for (let capacity = Math.ceil(FIRST_BYTES / size); ;) {
      const buffer = malloc(capacity * size);
      try {
        const length = this.must(write(buffer, capacity));
        if (length < capacity) return read(buffer, length);
        capacity = length + 1;
      } finally {
        wasm().free(buffer);
      }
    }
  }

  #rethrow(): void {
    const thrown = this.#thrown;
    this.#thrown = undefined;
    if (thrown) throw thrown.error;
  }
}
