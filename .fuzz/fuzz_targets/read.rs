#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gen_site::fuzz_reader(bytes));
