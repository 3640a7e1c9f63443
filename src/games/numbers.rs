//! Finds every number of a named type, such as `Seat(3)`, however deep it lies in a value.

use std::fmt::Display;

use serde::Serialize;
use serde::ser::{self, Serializer};

use crate::engine::Broken;

/// Fails on the first number that `fits` refuses. `fits` gets the name of the number's type.
pub fn check(value: &impl Serialize, fits: &dyn Fn(&str, u64) -> bool) -> Result<(), Broken> {
    value.serialize(Finder { fits, kind: None })
}

#[derive(Clone, Copy)]
struct Finder<'a> {
    fits: &'a dyn Fn(&str, u64) -> bool,
    /// The type that directly wraps the value at hand.
    kind: Option<&'static str>,
}

type Checked = Result<(), Broken>;

impl ser::Error for Broken {
    fn custom<T: Display>(cause: T) -> Broken {
        Broken(cause.to_string())
    }
}

impl Finder<'_> {
    fn look_into<T: Serialize + ?Sized>(self, value: &T) -> Checked {
        value.serialize(Finder { kind: None, ..self })
    }
}

macro_rules! numbers {
    ($($method:ident($number:ty);)*) => {$(
        fn $method(self, number: $number) -> Checked {
            match self.kind.filter(|kind| !(self.fits)(kind, number.into())) {
                Some(kind) => Err(Broken(format!("every {kind} is one that the game has"))),
                None => Ok(()),
            }
        }
    )*};
}

macro_rules! leaves {
    ($($method:ident($($argument:ty),*);)*) => {$(
        fn $method(self, $(_: $argument),*) -> Checked {
            Ok(())
        }
    )*};
}

macro_rules! collections {
    ($($kind:ident = $method:ident($($argument:ty),*);)*) => {$(
        type $kind = Self;

        fn $method(self, $(_: $argument),*) -> Result<Self, Broken> {
            Ok(self)
        }
    )*};
}

impl Serializer for Finder<'_> {
    type Ok = ();
    type Error = Broken;

    numbers! {
        serialize_u8(u8); serialize_u16(u16); serialize_u32(u32); serialize_u64(u64);
    }

    leaves! {
        serialize_i8(i8); serialize_i16(i16); serialize_i32(i32); serialize_i64(i64);
        serialize_f32(f32); serialize_f64(f64); serialize_bool(bool); serialize_char(char);
        serialize_str(&str); serialize_bytes(&[u8]); serialize_none(); serialize_unit();
        serialize_unit_struct(&'static str);
        serialize_unit_variant(&'static str, u32, &'static str);
    }

    collections! {
        SerializeSeq = serialize_seq(Option<usize>);
        SerializeMap = serialize_map(Option<usize>);
        SerializeTuple = serialize_tuple(usize);
        SerializeStruct = serialize_struct(&'static str, usize);
        SerializeTupleStruct = serialize_tuple_struct(&'static str, usize);
        SerializeTupleVariant = serialize_tuple_variant(&'static str, u32, &'static str, usize);
        SerializeStructVariant = serialize_struct_variant(&'static str, u32, &'static str, usize);
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Checked {
        self.look_into(value)
    }

    fn serialize_newtype_struct<T>(self, kind: &'static str, value: &T) -> Checked
    where
        T: Serialize + ?Sized,
    {
        value.serialize(Finder { kind: Some(kind), ..self })
    }

    fn serialize_newtype_variant<T>(self, _: &str, _: u32, _: &str, value: &T) -> Checked
    where
        T: Serialize + ?Sized,
    {
        self.look_into(value)
    }
}

macro_rules! members {
    ($($kind:ident: $($method:ident($($key:ty)?)),+;)*) => {$(
        impl ser::$kind for Finder<'_> {
            type Ok = ();
            type Error = Broken;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $(_: $key,)? value: &T) -> Checked {
                self.look_into(value)
            })+

            fn end(self) -> Checked {
                Ok(())
            }
        }
    )*};
}

members! {
    SerializeSeq: serialize_element();
    SerializeMap: serialize_key(), serialize_value();
    SerializeTuple: serialize_element();
    SerializeStruct: serialize_field(&'static str);
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeStructVariant: serialize_field(&'static str);
}
