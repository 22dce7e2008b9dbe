// A form for any JSON value, made from its schema.

import { call } from "./api.js";
import {
  ask,
  button,
  deferred,
  div,
  element,
  iconButton,
  problemBox,
  refill,
  select,
  span,
  toast,
} from "./dom.js";
import { isObject, set } from "./json.js";

/**
 * @import { Path } from "./json.js"
 * @typedef {Record<string, any>} Schema
 */

/** The most items of a list that are shown before the user asks for the rest. */
const FIRST_ITEMS = 30;

/** @type {Promise<Schema> | undefined} */
let fetched;

/** The schema of studies. @type {() => Promise<Schema>} */
export function studySchema() {
  fetched ??= call("schema").catch((error) => {
    fetched = undefined;
    throw error;
  });
  return fetched;
}

/** @type {(value: unknown) => string} */
const typeOf = (value) => (Array.isArray(value) ? "array" : value === null ? "null" : typeof value);

/** @type {(schema: Schema) => string[]} */
const typesOf = (schema) =>
  [schema.type ?? (schema.properties ? "object" : [])]
    .flat()
    .filter((type) => type !== "null")
    .map((type) => (type === "integer" ? "number" : type));

/** `passPermille` as "Pass ‰". @type {(key: string) => string} */
function words(key) {
  const spaced = key
    .replace(/Permille$/, " ‰")
    .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

export class Form {
  root = div("form");
  /** The path of the value that is at fault, with dots between its steps. */
  fault = "";
  /** Whether each group is open, where the user has chosen. @type {Map<string, boolean>} */
  #open = new Map();
  /** @type {Set<string>} */
  #longLists = new Set();
  #studies;
  #schema;
  #value;
  #change;

  /**
   * @param {Schema} studies The schema of studies, which has the definitions.
   * @param {Schema} schema
   * @param {() => any} value
   * @param {(value: any) => void} change
   */
  constructor(studies, schema, value, change) {
    this.#studies = studies;
    this.#schema = schema;
    this.#value = value;
    this.#change = change;
  }

  draw = deferred(() =>
    refill(
      this.root,
      ...this.#members([], this.#value(), this.#resolve(this.#schema, this.#value())),
    ),
  );

  /** @type {(path: Path, value: unknown) => void} */
  #set(path, value) {
    this.#change(set(this.#value(), path, value));
    this.draw();
  }

  /** How well a value suits a schema, for choosing among several. @type {(schema: Schema, value: any) => number} */
  #fit(schema, value) {
    const types = typesOf(schema);
    if (schema.type === "null") return -1000;
    if (value === undefined) return 0;
    if (types.length && !types.includes(typeOf(value))) return -100;
    if (schema.enum) return schema.enum.includes(value) ? 1 : -1;
    if (!isObject(value) || !schema.properties) return 0;
    const scores = Object.entries(value).map(([key, own]) =>
      key in schema.properties
        ? 1 +
          (typeof own === "string"
            ? Math.max(-5, 5 * this.#fit(this.#resolve(schema.properties[key], own), own))
            : 0)
        : -10,
    );
    return scores.reduce((sum, score) => sum + score, 0);
  }

  /** A schema with its references followed, and the branches taken that suit the value. @type {(schema: Schema | boolean | undefined, value: any) => Schema} */
  #resolve(schema, value) {
    if (!isObject(schema)) return {};
    const { $ref, allOf = [], anyOf, oneOf = anyOf, if: test, then, const: only, ...own } = schema;
    const parts = /** @type {Schema[]} */ (allOf).map((part) => this.#resolve(part, value));
    if ($ref)
      parts.push(
        this.#resolve(
          /** @type {string} */ ($ref)
            .split("/")
            .slice(1)
            .reduce((at, step) => at?.[step], this.#studies),
          value,
        ),
      );
    const isOfKind =
      test?.properties?.kind &&
      test.properties.kind.const.toLowerCase() === `${value?.kind}`.toLowerCase();
    if (isOfKind || (test?.type === "object" && isObject(value)))
      parts.push(this.#resolve(then, value));
    if (only !== undefined) parts.push({ enum: [only] });
    if (oneOf) {
      const branches = /** @type {Schema[]} */ (oneOf)
        .map((branch) => this.#resolve(branch, value))
        .filter((branch) => branch.type !== "null");
      const best = branches.toSorted((a, b) => this.#fit(b, value) - this.#fit(a, value))[0] ?? {};
      const isOneKey =
        branches.length > 1 &&
        branches.every(
          (branch) =>
            branch.required?.length === 1 && Object.keys(branch.properties ?? {}).length === 1,
        );
      if (branches.every((branch) => branch.enum))
        parts.push({ type: best.type, enum: branches.flatMap((branch) => branch.enum) });
      else
        parts.push(
          isOneKey
            ? {
                ...best,
                choices: Object.assign({}, ...branches.map((branch) => branch.properties)),
              }
            : best,
        );
    }
    const all = [...parts, own];
    const entries = all
      .flatMap((part) => Object.entries(part.properties ?? {}))
      .filter(([, property]) => property !== true);
    const properties = all.some((part) => part.properties)
      ? {
          ...Object.assign({}, ...all.map((part) => part.properties)),
          ...Object.fromEntries(entries),
        }
      : undefined;
    return {
      ...Object.assign({}, ...all),
      properties,
      required: all.flatMap((part) => part.required ?? []),
    };
  }

  /** A value to start from. @type {(schema: Schema | undefined, depth?: number) => unknown} */
  #fresh(schema, depth = 0) {
    const own = this.#resolve(schema, undefined);
    const [type] = typesOf(own);
    if (own.default !== undefined && own.default !== null) return own.default;
    if (own.enum) return own.enum.find((/** @type {unknown} */ choice) => choice !== null);
    if (type === "object")
      return Object.fromEntries(
        (depth < 4 ? own.required : []).map((/** @type {string} */ key) => [
          key,
          this.#fresh(own.properties?.[key], depth + 1),
        ]),
      );
    return (
      {
        number: Math.min(Math.max(own.minimum ?? 1, 1), own.maximum ?? 1),
        boolean: true,
        array: [],
      }[type ?? ""] ?? ""
    );
  }

  /** A control for a single value, or for a short list of them. @type {(path: Path, value: any, schema: Schema) => HTMLElement} */
  #control(path, value, schema) {
    const [name, types] = [path.join("."), typesOf(schema)];
    if (schema.enum && typeof value !== "object") {
      const choices = /** @type {unknown[]} */ (schema.enum).filter((choice) => choice !== null);
      return select(
        name,
        choices.map((choice) => [`${choice}`, `${choice}`]),
        `${value}`,
        (text) => this.#set(path, choices.find((choice) => `${choice}` === text) ?? text),
      );
    }
    if (typeof value === "boolean")
      return element("input", {
        type: "checkbox",
        name,
        ariaLabel: name,
        checked: value,
        onchange: () => this.#set(path, !value),
      });
    /** Text such as `35%` or a formula stays text, and the study's reader judges it. @type {(text: string, isText: boolean) => unknown} */
    const typed = (text, isText) => {
      if (!isText && /^\s*(true|false|-?\d{1,15}(\.\d+)?|[[{].*)\s*$/s.test(text)) {
        try {
          return JSON.parse(text);
        } catch {
          return text;
        }
      }
      return text;
    };
    if (Array.isArray(value) && typeof value[0] === "string") {
      const lines = element("textarea", {
        name,
        ariaLabel: name,
        rows: Math.min(value.length, 12),
        value: value.join("\n"),
        spellcheck: false,
        wrap: "off",
      });
      lines.onchange = () => this.#set(path, lines.value.split("\n").filter(Boolean));
      return lines;
    }
    const box = element("input", {
      type: "text",
      name,
      ariaLabel: name,
      value: Array.isArray(value) ? value.join(", ") : `${value ?? ""}`,
      spellcheck: false,
    });
    const isText =
      types.join() === "string" ||
      (!types.includes("number") && typeof value === "string" && value !== "");
    box.onchange = () =>
      this.#set(
        path,
        Array.isArray(value)
          ? box.value
              .split(/[,;\s]+/)
              .filter(Boolean)
              .map((item) => typed(item, false))
          : typed(box.value, isText),
      );
    box.onkeydown = ({ key }) => {
      const step = { ArrowUp: 1, ArrowDown: -1 }[key];
      if (step && Number.isInteger(value)) this.#set(path, value + step);
    };
    if (typeof value === "number") box.className = "short";
    return box;
  }

  /** A key or an item, with its value. @type {(path: Path, name: string, value: any, schema: Schema | undefined, canGo: boolean) => HTMLElement} */
  #member(path, name, value, schema, canGo) {
    const [own, place] = [this.#resolve(schema, value), path.join(".").toLowerCase()];
    const [fault, title] = [this.fault.toLowerCase(), (own.description ?? "").replaceAll("`", "")];
    const remove = canGo
      ? iconButton("close", `Remove ${path.join(".")}`, () => this.#set(path, undefined))
      : span("square");
    const isFlat =
      Array.isArray(value) &&
      value.length > 0 &&
      ["number", "string"].some((type) =>
        value.every((item) => typeof item === type && !/^$|\n/.test(`${item}`)),
      );
    const holdsFault = `${fault}.`.startsWith(`${place}.`);
    if (isFlat || typeof value !== "object" || value === null) {
      return div(
        holdsFault ? "row at-fault" : "row",
        element("label", { title }, span("", name), this.#control(path, value, own)),
        remove,
        title && element("small", {}, title),
      );
    }
    const size = Object.keys(value).length;
    const isOpen =
      holdsFault ||
      (this.#open.get(place) ??
        ((path.length < 4 && size <= (Array.isArray(value) ? 4 : 16)) || size <= 1));
    const brief = isOpen
      ? ""
      : span(
          "brief",
          JSON.stringify(value).slice(0, 120).replace(/["{}]/g, "").replace(/[:,]/g, "$& "),
        );
    const toggle = () => {
      this.#open.set(place, !isOpen);
      this.draw();
    };
    const heading = button([name, brief], toggle, {
      className: "quiet heading",
      name: place,
      title,
      ariaExpanded: `${isOpen}`,
    });
    return div(
      fault === place ? "group at-fault" : "group",
      div("row", heading, remove),
      isOpen ? div("members", ...this.#members(path, value, own)) : "",
    );
  }

  /** @type {(path: Path, value: any, schema: Schema) => (HTMLElement | string)[]} */
  #members(path, value, schema) {
    const place = path.join(".");
    if (Array.isArray(value)) {
      const shown = this.#longLists.has(place) ? value : value.slice(0, FIRST_ITEMS);
      const items = shown.map((item, at) =>
        this.#member(
          [...path, at],
          typeof item?.name === "string" ? item.name : `${at + 1}`,
          item,
          schema.items?.[at] ?? schema.items,
          true,
        ),
      );
      const showAll = () => {
        this.#longLists.add(place);
        this.draw();
      };
      const add = () =>
        this.#set([...path, value.length], value.at(-1) ?? this.#fresh(schema.items));
      return [
        ...items,
        div(
          "add",
          shown.length < value.length
            ? button(`Show all ${value.length}`, showAll)
            : button("Add an item", add, { name: `add to ${place}` }),
        ),
      ];
    }
    const known = Object.keys(schema.properties ?? {});
    const spelling = (/** @type {string} */ key) =>
      known.find((own) => own.toLowerCase() === key.toLowerCase());
    const keys = Object.keys(value ?? {}).filter(
      (key) => path.length || !["version", "$schema"].includes(key),
    );
    const members = keys.map((key) => {
      const own = spelling(key);
      return this.#member(
        [...path, key],
        own ? words(own) : key,
        value[key],
        own ? schema.properties[own] : schema.additionalProperties,
        !schema.required?.includes(own),
      );
    });
    const choices = schema.choices ?? (schema.maxProperties === 1 ? schema.properties : undefined);
    const absent = Object.keys(choices ?? schema.properties ?? {}).filter(
      (key) =>
        key !== "$schema" &&
        !Object.keys(value ?? {}).some((own) => own.toLowerCase() === key.toLowerCase()),
    );
    const options = /** @type {[string, string][]} */ ([
      ["", choices ? "Change to…" : "Add a key…"],
      ...absent.map((key) => [key, words(key)]),
    ]);
    const add = (/** @type {string} */ key) => {
      this.#open.set([...path, key].join(".").toLowerCase(), true);
      if (choices) this.#set(path, { [key]: this.#fresh(choices[key]) });
      else
        this.#set(
          [...path, key],
          this.#fresh(schema.properties[key] ?? schema.additionalProperties),
        );
    };
    if (absent.length) return [...members, div("add", select(`add to ${place}`, options, "", add))];
    if (schema.properties || schema.additionalProperties === false) return members;
    const naming = element("input", {
      type: "text",
      name: `add to ${place}`,
      placeholder: "Add a name…",
      ariaLabel: `Add to ${place}`,
    });
    naming.onchange = () => {
      if (Object.hasOwn(value, naming.value)) toast("That name is taken.", true);
      else this.#set([...path, naming.value], this.#fresh(schema.additionalProperties));
    };
    return [...members, div("add", naming)];
  }
}

/**
 * Lets the user change a value in a dialog, until `accept` takes it or they give up.
 * @type {(title: string, definition: string, value: any, accept: (value: any) => Promise<void>, ...above: Node[]) => Promise<void>}
 */
export async function editInDialog(title, definition, value, accept, ...above) {
  const form = new Form(
    await studySchema(),
    { $ref: `#/definitions/${definition}` },
    () => value,
    (changed) => (value = changed),
  );
  /** @type {Node | string} */
  let trouble = "";
  for (;;) {
    form.draw();
    if ((await ask(title, [trouble, ...above, form.root], ["Cancel", "Apply"], "wide")) !== "Apply")
      return;
    try {
      return await accept(value);
    } catch (error) {
      trouble = problemBox(/** @type {Error} */ (error));
    }
  }
}
