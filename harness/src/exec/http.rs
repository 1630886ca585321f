//! Calling an HTTP handler.

use crate::engine::host::Post;
use crate::trace::Output;

pub async fn post(_post: &Post, _body: &[u8]) -> Output {
    todo!()
}
