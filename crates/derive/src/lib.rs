//! `#[derive(LazySchema)]` gives the schema that `#[derive(JsonSchema)]` does, and compiles it in the crate that asks for it.
//!
//! The crates that play are optimised in full, and a third of that work went to schemas that run once. Generic code is
//! compiled where it is used, so the schema is derived for a generic copy of the type, and the type's own forwards to it.

use proc_macro::TokenStream;
use quote::{format_ident, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, Data, DeriveInput, Meta, Token, parse_macro_input, parse_quote};

/// Implements `schemars::JsonSchema` for a type with no generic parameters.
#[proc_macro_derive(LazySchema, attributes(schemars, serde))]
pub fn lazy_schema(input: TokenStream) -> TokenStream {
    let mut copy = parse_macro_input!(input as DeriveInput);
    let name = std::mem::replace(&mut copy.ident, format_ident!("LazyCopy"));
    copy.generics = parse_quote!(<const LAZY: bool>);
    keep_what_schemars_reads(&mut copy);

    let options: Vec<Meta> = copy.attrs.iter().flat_map(options).collect();
    if !options.iter().any(|option| option.path().is_ident("rename")) {
        let name = name.to_string();
        copy.attrs.push(parse_quote!(#[schemars(rename = #name)]));
    }
    if options.iter().any(|option| matches!(option, Meta::Path(path) if path.is_ident("default"))) {
        let default = format!("{name}::default");
        copy.attrs.push(parse_quote!(#[schemars(default = #default)]));
    }

    let lazy = quote!(<LazyCopy<true> as schemars::JsonSchema>);
    let code = quote! {
        const _: () = {
            #[derive(schemars::JsonSchema)]
            #[allow(dead_code, unreachable_pub, clippy::all)]
            #copy

            #[automatically_derived]
            impl schemars::JsonSchema for #name {
                #[inline]
                fn inline_schema() -> bool {
                    #lazy::inline_schema()
                }
                #[inline]
                fn schema_name() -> std::borrow::Cow<'static, str> {
                    #lazy::schema_name()
                }
                #[inline]
                fn schema_id() -> std::borrow::Cow<'static, str> {
                    #lazy::schema_id()
                }
                #[inline]
                fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                    #lazy::json_schema(generator)
                }
            }
        };
    };
    code.into()
}

/// Other attributes belong to derives that the copy lacks.
fn keep_what_schemars_reads(copy: &mut DeriveInput) {
    let keep = |attributes: &mut Vec<Attribute>| {
        let is_read = |attribute: &Attribute| {
            ["doc", "serde", "schemars"].iter().any(|name| attribute.path().is_ident(name))
        };
        attributes.retain(is_read);
    };
    keep(&mut copy.attrs);
    match &mut copy.data {
        Data::Struct(data) => data.fields.iter_mut().for_each(|field| keep(&mut field.attrs)),
        Data::Enum(data) => data.variants.iter_mut().for_each(|variant| {
            keep(&mut variant.attrs);
            variant.fields.iter_mut().for_each(|field| keep(&mut field.attrs));
        }),
        Data::Union(_) => {}
    }
}

/// What an attribute such as `#[serde(default, rename = "x")]` lists.
fn options(attribute: &Attribute) -> Punctuated<Meta, Token![,]> {
    attribute.parse_args_with(Punctuated::parse_terminated).unwrap_or_default()
}
