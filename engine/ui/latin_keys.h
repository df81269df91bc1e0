#pragma once

namespace ringbrick {

/// Makes the letter and digit shortcuts work on any keyboard layout. A key that types no Latin
/// letter, or one of the top row that types no digit, also counts as what it is on a US keyboard.
/// Shortcuts of the layout's own come first, and typed text stays as it is.
void installLatinKeys();

} // namespace ringbrick
