//! Handles, which look like pointers to C and are numbers in a table.
//!
//! No handle is ever followed and no number is given out twice, so one that is null, stale, freed already or of
//! another type is only an error.

use crate::arguments::Out;
use crate::status::{Result, Status, bad_handle, guard};
use std::any::Any;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

struct Table {
    objects: BTreeMap<usize, Arc<dyn Any + Send + Sync>>,
    last: usize,
}

static TABLE: RwLock<Table> = RwLock::new(Table { objects: BTreeMap::new(), last: 0 });

/// `T *`, where `T` is opaque.
#[repr(transparent)]
pub struct Handle<T>(*mut c_void, PhantomData<T>);

impl<T: Send + 'static> Handle<T> {
    pub(crate) fn new(object: T) -> Result<Self> {
        let mut table = TABLE.write().unwrap_or_else(PoisonError::into_inner);
        let number =
            table.last.checked_add(1).ok_or_else(|| bad_handle("there are no handles left"))?;
        table.last = number;
        table.objects.insert(number, Arc::new(Mutex::new(object)));
        Ok(Self(std::ptr::without_provenance_mut(number), PhantomData))
    }

    pub(crate) fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// Works on the object. If another thread frees it meanwhile, it lasts until the work is done.
    pub(crate) fn with<U>(
        &self,
        work: impl FnOnce(&mut T) -> permille_embed::Result<U>,
    ) -> Result<U> {
        self.within(|object| Ok(work(object)?))
    }

    /// The same, for work that may use a stream's handle too. A stream is always taken last, so no two calls wait for
    /// each other.
    pub(crate) fn within<U>(&self, work: impl FnOnce(&mut T) -> Result<U>) -> Result<U> {
        let table = TABLE.read().unwrap_or_else(PoisonError::into_inner);
        let object = table.objects.get(&self.0.addr()).cloned();
        drop(table);
        let object = object.ok_or_else(|| unknown(self.0))?;
        let object = object.downcast_ref::<Mutex<T>>();
        let object = object.ok_or_else(|| bad_handle("a handle is of another type"))?;
        // A panic may have left it half changed.
        let mut object =
            object.lock().map_err(|_| bad_handle("an earlier fault has spoilt this object"))?;
        work(&mut object)
    }

    /// A copy of rules, which is cheap.
    pub(crate) fn get(&self) -> Result<T>
    where
        T: Clone,
    {
        self.within(|object| Ok(object.clone()))
    }
}

fn unknown(handle: *mut c_void) -> crate::status::Failure {
    bad_handle(if handle.is_null() {
        "a handle is null"
    } else {
        "a handle has been freed, or is none"
    })
}

/// Makes an object, and gives its handle.
pub(crate) fn make<T: Send + 'static>(
    made: Out<Handle<T>>,
    object: impl FnOnce() -> Result<T>,
) -> Status {
    guard(|| made.fill(|| Handle::new(object()?)))
}

/// Frees an object of any type. Those that were made from it stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn permille_free(handle: *mut c_void) -> Status {
    guard(|| {
        let mut table = TABLE.write().unwrap_or_else(PoisonError::into_inner);
        let object = table.objects.remove(&handle.addr());
        drop(table);
        object.map(drop).ok_or_else(|| unknown(handle))
    })
}

/// How many objects have been made and not freed, for finding leaks.
#[unsafe(no_mangle)]
pub extern "C" fn permille_live_handles() -> usize {
    TABLE.read().unwrap_or_else(PoisonError::into_inner).objects.len()
}
