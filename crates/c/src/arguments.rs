//! What C passes by pointer.
//!
//! Only C can make these types, since their fields are private and they have no constructors. The header asks of each
//! that it is null or points to what it says, which is what every `unsafe` block here relies on.

use crate::status::{Result, misuse};
use std::cell::RefCell;
use std::ffi::{CStr, c_char};

/// `const char *`: UTF-8 that ends in a zero.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Text(*const c_char);

impl Text {
    pub(crate) fn is_null(self) -> bool {
        self.0.is_null()
    }

    /// For a file's text, whose reader says more of bad bytes than `get` can.
    pub(crate) fn bytes(&self) -> Result<&[u8]> {
        if self.is_null() {
            return Err(misuse("a text is null"));
        }
        // SAFETY: it is not null, so it points to a string that outlives the call.
        Ok(unsafe { CStr::from_ptr(self.0) }.to_bytes())
    }

    pub(crate) fn get(&self) -> Result<&str> {
        str::from_utf8(self.bytes()?).map_err(|_| misuse("a text is not UTF-8"))
    }
}

/// `T *`: where one result goes.
#[repr(transparent)]
pub struct Out<T>(*mut T);

/// An [`Out`] that is not null. It is checked before the work, so that a call which fails has changed nothing.
pub(crate) struct Place<T>(*mut T);

impl<T> Out<T> {
    pub(crate) fn place(self) -> Result<Place<T>> {
        match self.0.is_null() {
            true => Err(misuse("the place for a result is null")),
            false => Ok(Place(self.0)),
        }
    }

    /// Does the work, if there is a place for its result.
    pub(crate) fn fill(self, work: impl FnOnce() -> Result<T>) -> Result<()> {
        let place = self.place()?;
        place.put(work()?);
        Ok(())
    }
}

impl<T> Place<T> {
    pub(crate) fn put(self, value: T) {
        // SAFETY: it is not null, so it points to room for a `T`.
        unsafe { self.0.write_unaligned(value) }
    }
}

/// `const T *`: the first of some items, whose count is the next argument.
#[repr(transparent)]
pub struct Items<T>(*const T);

impl<T> Items<T> {
    pub(crate) fn get(&self, count: usize) -> Result<&[T]> {
        match count {
            0 => Ok(&[]),
            _ if self.0.is_null() || !self.0.is_aligned() => {
                Err(misuse("a list is null or not aligned"))
            }
            _ if count > isize::MAX as usize / size_of::<T>() => {
                Err(misuse("a list's count is too great"))
            }
            // SAFETY: it points to so many items, which outlive the call.
            _ => Ok(unsafe { std::slice::from_raw_parts(self.0, count) }),
        }
    }
}

/// `T *`: the caller's room for some items, whose capacity is the next argument.
#[repr(transparent)]
pub struct Buffer<T>(*mut T);

/// A checked [`Buffer`], and the place for the count of items.
pub(crate) struct List<T> {
    start: *mut T,
    capacity: usize,
    count: Place<usize>,
}

impl<T: Copy> Buffer<T> {
    pub(crate) fn list(self, capacity: usize, count: Out<usize>) -> Result<List<T>> {
        if capacity > 0 && self.0.is_null() {
            return Err(misuse("a buffer is null, and its capacity is not 0"));
        }
        Ok(List { start: self.0, capacity, count: count.place()? })
    }
}

impl<T: Copy> List<T> {
    /// Writes as many as fit, and the count of them all.
    pub(crate) fn put(self, items: impl IntoIterator<Item = T>) {
        let mut count = 0;
        for item in items {
            if count < self.capacity {
                // SAFETY: the buffer has room for `capacity` items.
                unsafe { self.start.add(count).write_unaligned(item) }
            }
            count += 1;
        }
        self.count.put(count);
    }
}

thread_local! {
    static LAST_TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// A text that the library gives. It is valid until this thread's next call that gives a text, so copy it.
#[repr(C)]
pub struct Reply {
    /// UTF-8, with a zero after it.
    pub data: *const c_char,
    /// Its bytes, without that zero.
    pub length: usize,
}

impl Reply {
    pub(crate) fn new(text: impl Into<Vec<u8>>) -> Self {
        let mut bytes = text.into();
        bytes.push(0);
        let reply = Self { data: bytes.as_ptr().cast(), length: bytes.len() - 1 };
        LAST_TEXT.set(bytes);
        reply
    }
}

/// [`Reply::new`] of a view, as JSON.
macro_rules! json {
    ($value:expr) => {
        $crate::arguments::Reply::new(permille_embed::to_json($value))
    };
}
pub(crate) use json;
