//! GIF's compression, taking a run of equal pixels in one step.
//!
//! The `gif` crate's own encoder looks at every pixel, although a frame is nearly all runs.

use super::stencil::repeats;

/// The bits of a pixel. Each pixel's value is also its code.
const DEPTH: u8 = 8;
const CLEAR: u16 = 1 << DEPTH;
const END: u16 = CLEAR + 1;
const CODES: u16 = 4096;

/// The strings of pixels that have a code so far.
pub struct Dictionary {
    /// By a string's code and one more pixel, the code of the two together, or else 0.
    longer: Vec<u16>,
    /// The places in `longer` that are taken.
    taken: Vec<usize>,
    /// By pixel, the codes of its runs, from a length of 1 up.
    runs: Vec<Vec<u16>>,
}

impl Default for Dictionary {
    fn default() -> Dictionary {
        let runs = (0..CLEAR).map(|pixel| vec![pixel]).collect();
        Dictionary { longer: vec![0; usize::from(CODES) << DEPTH], taken: Vec::new(), runs }
    }
}

impl Dictionary {
    /// A frame's data, after the byte that gives its depth.
    pub fn compress(&mut self, mut pixels: &[u8]) -> Vec<u8> {
        let mut output = Bits { bytes: vec![DEPTH], pending: 0, count: 0 };
        self.clear();
        output.push(CLEAR, DEPTH + 1);
        let mut width = DEPTH + 1;
        while !pixels.is_empty() {
            let (code, length) = self.longest_start(pixels);
            output.push(code, width);
            pixels = &pixels[length..];
            let new = END + 1 + self.taken.len() as u16;
            if new == CODES {
                output.push(CLEAR, width);
                self.clear();
                width = DEPTH + 1;
                continue;
            }
            width += u8::from(new == 1 << width);
            if let Some(&pixel) = pixels.first() {
                self.add(code, pixel, new);
            }
        }
        output.push(END, width);
        output.push(0, 7);
        output.bytes
    }

    /// The code and length of the longest known string that the pixels start with.
    fn longest_start(&self, pixels: &[u8]) -> (u16, usize) {
        let runs = &self.runs[usize::from(pixels[0])];
        let mut length = repeats(&pixels[..runs.len().min(pixels.len())]);
        let mut code = runs[length - 1];
        while length < pixels.len() {
            match self.longer[place(code, pixels[length])] {
                0 => break,
                longer => (code, length) = (longer, length + 1),
            }
        }
        (code, length)
    }

    fn add(&mut self, code: u16, pixel: u8, new: u16) {
        self.longer[place(code, pixel)] = new;
        self.taken.push(place(code, pixel));
        let runs = &mut self.runs[usize::from(pixel)];
        if runs.last() == Some(&code) {
            runs.push(new);
        }
    }

    fn clear(&mut self) {
        self.taken.drain(..).for_each(|place| self.longer[place] = 0);
        self.runs.iter_mut().for_each(|runs| runs.truncate(1));
    }
}

fn place(code: u16, pixel: u8) -> usize {
    (code as usize) << DEPTH | pixel as usize
}

/// Bytes that fill up from their lowest bit.
struct Bits {
    bytes: Vec<u8>,
    pending: u32,
    count: u8,
}

impl Bits {
    fn push(&mut self, code: u16, width: u8) {
        self.pending |= u32::from(code) << self.count;
        self.count += width;
        while self.count >= 8 {
            self.bytes.push(self.pending as u8);
            (self.pending, self.count) = (self.pending >> 8, self.count - 8);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::engine::Seed;

    fn decompressed(data: Vec<u8>, length: usize) -> Vec<u8> {
        let (width, height) = (length as u16, 1);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[0; 768]).unwrap();
        let frame = gif::Frame { width, height, buffer: data.into(), ..gif::Frame::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let (file, mut options) = (encoder.into_inner().unwrap(), gif::DecodeOptions::new());
        options.check_lzw_end_code(true);
        let mut decoder = options.read_info(&*file).unwrap();
        decoder.read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    #[test]
    fn noise_and_runs_come_back_wherever_they_end() {
        let (mut rng, mut dictionary) =
            (Seed::from_number(1).side_stream(0), Dictionary::default());
        // Noise takes about a code a pixel, so these end where codes widen and where they run out.
        let lengths = (1..4).chain(250..262).chain(760..780).chain(3830..3990).chain([65_000]);
        for (length, longest_run) in lengths.map(|n| (n, 1)).chain([(65_000, 9), (65_000, 900)]) {
            let mut pixels = Vec::new();
            while pixels.len() < length {
                let pixel = rng.random::<u8>() | if longest_run > 1 { 0xFC } else { 0 };
                pixels.resize(length.min(pixels.len() + rng.random_range(1..=longest_run)), pixel);
            }
            assert!(decompressed(dictionary.compress(&pixels), length) == pixels, "{length}");
        }
    }
}
