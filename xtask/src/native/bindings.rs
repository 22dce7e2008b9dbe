//! The C header and the C# imports, which are both written from what `crates/c` exports.

use super::exports::{self, Item, Member, Shape, unwrapped};
use crate::Mode;
use crate::shell::version;
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::fs;

const NOTICE: &str = "Written from crates/c by `cargo xtask bless bindings`. Do not edit it.";
const CONVENTIONS: &str = "\
 * A function returns a PermilleStatus, and gives its results through its last arguments. Unless the status is
 * PERMILLE_STATUS_OK it has changed nothing, and permille_error_text says why. Nothing calls back, and no panic
 * leaves the library.
 *
 * A pointer to a type with no fields here is a handle. It is never followed, so one that is null, freed or of another
 * type gives PERMILLE_STATUS_BAD_HANDLE. Free each with permille_free. Any thread may use any handle.
 *
 * Every other pointer must be null or point to what its type says. Texts are UTF-8 and end in a zero. A list is given
 * as a buffer, its capacity and a place for the count: as many items as fit are written, and the count is of them all.
 *
 * With PERMILLE_STUDIES defined, this also declares what only the library permille_studies has.";

/// Rust's, C's and C#'s.
const NUMBERS: [[&str; 3]; 9] = [
    ["u8", "uint8_t", "byte"],
    ["i8", "int8_t", "sbyte"],
    ["i16", "int16_t", "short"],
    ["u32", "uint32_t", "uint"],
    ["i32", "int32_t", "int"],
    ["u64", "uint64_t", "ulong"],
    ["i64", "int64_t", "long"],
    ["f64", "double", "double"],
    ["usize", "size_t", "UIntPtr"],
];

/// The structs that the package writes out itself, to give them the look of C#.
const HANDWRITTEN: [&str; 7] = ["Tile", "Cell", "Event", "Move", "Reply", "Spot", "Piece"];

pub(crate) fn compare(mode: Mode) -> Result<()> {
    let items = exports::read()?;
    for (path, text) in [
        ("crates/c/include/permille.h", header(&items)?),
        ("crates/unity/package/Runtime/Native.g.cs", imports(&items, false)),
        ("crates/unity/package/Editor/StudyNative.g.cs", imports(&items, true)),
    ] {
        if fs::read_to_string(path).is_ok_and(|kept| kept == text) {
            continue;
        }
        ensure!(mode == Mode::Bless, "{path} is out of date: run `cargo xtask bless bindings`");
        fs::write(path, text)?;
        println!("wrote {path}");
    }
    Ok(())
}

fn shouted(name: &str) -> String {
    let letter = |(at, letter): (usize, char)| {
        let gap = if at > 0 && letter.is_ascii_uppercase() { "_" } else { "" };
        format!("{gap}{}", letter.to_ascii_uppercase())
    };
    name.chars().enumerate().map(letter).collect()
}

fn pascal(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}

/// With the space or the star that comes before a name.
fn c_type(name: &str) -> String {
    match (name, unwrapped(name)) {
        ("Text" | "*const c_char", _) => "const char *".to_owned(),
        ("*mut c_void", _) => "void *".to_owned(),
        (_, Some(("Items", inner))) => format!("const {}*", c_type(inner)),
        (_, Some((_, inner))) => format!("{}*", c_type(inner)),
        _ => match NUMBERS.iter().find(|names| names[0] == name) {
            Some(names) => format!("{} ", names[1]),
            None => format!("Permille{name} "),
        },
    }
}

fn c_docs(docs: &[String], indent: &str) -> String {
    // What follows a blank line is about Rust and JSON.
    docs.iter()
        .take_while(|line| !line.is_empty())
        .map(|line| format!("{indent}/// {line}\n"))
        .collect()
}

fn c_item(Item { docs, name, shape, members, .. }: &Item) -> String {
    let lines = |line: &dyn Fn(&Member) -> String| -> String {
        members
            .iter()
            .map(|member| format!("{}    {}\n", c_docs(&member.docs, "    "), line(member)))
            .collect()
    };
    let declared = |member: &Member| format!("{}{}", c_type(&member.detail), member.name);
    let body = match shape {
        Shape::Struct => {
            let fields = lines(&|field| declared(field) + ";");
            format!("typedef struct Permille{name} {{\n{fields}}} Permille{name};")
        }
        Shape::Enum(repr) => {
            let constant = |variant: &Member| {
                format!(
                    "PERMILLE_{}_{} = {},",
                    shouted(name),
                    shouted(&variant.name),
                    variant.detail
                )
            };
            format!("typedef {}Permille{name};\nenum {{\n{}}};", c_type(repr), lines(&constant))
        }
        Shape::Function(returns) => {
            let parameters = Vec::from_iter(members.iter().map(declared)).join(", ");
            format!(
                "{}{name}({});",
                c_type(returns),
                if members.is_empty() { "void" } else { &parameters }
            )
        }
    };
    format!("\n{}{body}\n", c_docs(docs, ""))
}

fn header(items: &[Item]) -> Result<String> {
    let parameters = items.iter().flat_map(|item| &item.members);
    let handles =
        parameters.filter_map(|member| member.detail.split_once("Handle<")?.1.split('>').next());
    let handles: String = BTreeSet::from_iter(handles)
        .iter()
        .map(|name| format!("typedef struct Permille{name} Permille{name};\n"))
        .collect();
    let part = |studies| {
        String::from_iter(items.iter().filter(|item| item.is_for_studies == studies).map(c_item))
    };
    Ok(format!(
        "/* Permille's C interface. {NOTICE}\n *\n {CONVENTIONS}\n */\n#ifndef PERMILLE_H\n#define PERMILLE_H\n\n\
         #include <stddef.h>\n#include <stdint.h>\n\n#define PERMILLE_VERSION \"{}\"\n\n\
         #ifdef __cplusplus\nextern \"C\" {{\n#endif\n\n{handles}{}\n#ifdef PERMILLE_STUDIES\n{}\n#endif\n\n\
         #ifdef __cplusplus\n}}\n#endif\n\n#endif\n",
        version()?,
        part(false),
        part(true),
    ))
}

fn csharp_type(name: &str) -> String {
    match (name, unwrapped(name)) {
        ("Text", _) => "byte[]".to_owned(),
        ("*const c_char" | "*mut c_void", _) => "IntPtr".to_owned(),
        ("Status", _) => "ErrorKind".to_owned(),
        ("Event", _) => "BoardEvent".to_owned(),
        (_, Some(("Handle", _))) => "SafeHandle".to_owned(),
        // A runtime would make a safe handle by reflection, which stripping can break.
        (_, Some(("Out", inner))) if inner.starts_with("Handle") => "out IntPtr".to_owned(),
        (_, Some(("Out", inner))) => format!("out {}", csharp_type(inner)),
        // Mono copies an array of structs one by one, and passes a reference to its first as it is.
        (_, Some(("Buffer", inner))) => format!("ref {}", csharp_type(inner)),
        (_, Some((_, inner))) => format!("{}[]", csharp_type(inner)),
        _ => {
            NUMBERS.iter().find(|names| names[0] == name).map_or(name, |names| names[2]).to_owned()
        }
    }
}

fn csharp_docs(docs: &[String], indent: &str) -> String {
    let text =
        docs.join(" ").replace(" The numbers are those of the C interface, and never change.", "");
    let quoted = |(at, part): (usize, &str)| {
        if at % 2 == 1 { format!("<c>{}</c>", pascal(part)) } else { part.to_owned() }
    };
    let text = String::from_iter(text.replace("`Ok`", "`None`").split('`').enumerate().map(quoted));
    format!("{indent}/// <summary>{text}</summary>\n")
}

fn csharp_declaration(
    Item { docs, name, shape, members, is_for_studies }: &Item,
) -> Option<String> {
    let (head, line): (String, fn(&Member) -> String) = match shape {
        Shape::Enum(repr) => {
            let access = if *is_for_studies { "internal" } else { "public" };
            let head = format!(
                "{}    {access} enum {} : {}",
                csharp_docs(docs, "    "),
                csharp_type(name),
                csharp_type(repr)
            );
            (head, |variant| {
                let name = if variant.name == "Ok" { "None" } else { &variant.name };
                format!(
                    "{}        {name} = {},\n",
                    csharp_docs(&variant.docs, "        "),
                    variant.detail
                )
            })
        }
        Shape::Struct if !HANDWRITTEN.contains(&name.as_str()) => {
            let head =
                format!("    [StructLayout(LayoutKind.Sequential)]\n    internal struct {name}");
            (head, |field| {
                format!("        public {} {};\n", csharp_type(&field.detail), pascal(&field.name))
            })
        }
        _ => return None,
    };
    Some(format!("{head}\n    {{\n{}    }}\n\n", String::from_iter(members.iter().map(line))))
}

fn imports(items: &[Item], studies: bool) -> String {
    let import = |item: &Item| {
        let Shape::Function(returns) = &item.shape else { return None };
        // Each library has its own handles and its own last error.
        let is_in_both = ["permille_free", "permille_error_json"].contains(&item.name.as_str());
        let parameters = item
            .members
            .iter()
            .map(|member| format!("{} {}", csharp_type(&member.detail), member.name));
        (item.is_for_studies == studies || is_in_both).then(|| {
            format!(
                "\n        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]\n        internal static extern {} {}({});\n",
                csharp_type(returns),
                item.name,
                Vec::from_iter(parameters).join(", ")
            )
        })
    };
    let (space, class, library) = match studies {
        true => (
            "Permille.Tuning",
            "StudyNative",
            "        private const string Library = \"permille_studies\";\n",
        ),
        false => (
            "Permille",
            "Native",
            "#if UNITY_IOS && !UNITY_EDITOR\n        private const string Library = \"__Internal\";\n\
             #else\n        private const string Library = \"permille_c\";\n#endif\n",
        ),
    };
    let own = items.iter().filter(|item| item.is_for_studies == studies);
    format!(
        "// <auto-generated>{NOTICE}</auto-generated>\nusing System;\nusing System.Runtime.InteropServices;\n\n\
         namespace {space}\n{{\n{}    internal static class {class}\n    {{\n{library}{}    }}\n}}\n",
        String::from_iter(own.filter_map(csharp_declaration)),
        String::from_iter(items.iter().filter_map(import)),
    )
}

#[test]
fn a_pointers_job_shows_in_both_languages() {
    for (rust, c, csharp) in [
        ("Out<Handle<Level>>", "PermilleLevel **", "out IntPtr"),
        ("Handle<Level>", "PermilleLevel *", "SafeHandle"),
        ("Buffer<Event>", "PermilleEvent *", "ref BoardEvent"),
        ("Items<u32>", "const uint32_t *", "uint[]"),
        ("Out<usize>", "size_t *", "out UIntPtr"),
    ] {
        assert_eq!((&*c_type(rust), &*csharp_type(rust)), (c, csharp));
    }
}
