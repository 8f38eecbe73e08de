//! Weights on disk: safetensors files of f32, read and written one tensor at a time.

use std::{
    fs::File,
    io::{BufWriter, Write},
    os::unix::fs::FileExt,
    path::{Path, PathBuf},
};

use pipe_kernels::{Layout, Param};
use safetensors::{
    Dtype, SafeTensors,
    tensor::{Metadata, TensorInfo},
};

use crate::{Error, Result, mapped};

fn shape(param: Param) -> Vec<usize> {
    if param.rows == 1 { vec![param.cols] } else { vec![param.rows, param.cols] }
}

pub struct TensorFile {
    path: PathBuf,
    file: File,
    data_start: usize,
    metadata: Metadata,
}

impl TensorFile {
    pub fn open(path: &Path) -> Result<Self> {
        let bytes = mapped::map(path)?;
        let (header, metadata) = SafeTensors::read_metadata(&bytes).map_err(|error| Error::file(path, error))?;
        let file = File::open(path).map_err(|error| Error::file(path, error))?;
        Ok(Self { path: path.to_owned(), file, data_start: 8 + header, metadata })
    }

    pub fn read(&self, name: &str, param: Param) -> Result<Vec<f32>> {
        let wanted = shape(param);
        let info = self.metadata.info(name).filter(|info| info.dtype == Dtype::F32 && info.shape == wanted);
        let missing = || Error::file(&self.path, format!("there is no f32 tensor `{name}` of shape {wanted:?}"));
        let (start, mut values) =
            (self.data_start + info.ok_or_else(missing)?.data_offsets.0, vec![0.0f32; param.size()]);
        let read = self.file.read_exact_at(bytemuck::cast_slice_mut(&mut values), start as u64);
        read.map_err(|error| Error::file(&self.path, error))?;
        values.iter_mut().for_each(|value| *value = f32::from_le_bytes(value.to_ne_bytes()));
        Ok(values)
    }
}

/// Writes `tensors` in order, asking `values` for each by its place in the list.
pub fn write(
    path: &Path,
    tensors: &[(String, Param)],
    mut values: impl FnMut(usize) -> Result<Vec<f32>>,
) -> Result<()> {
    let mut end = 0;
    let infos = tensors.iter().map(|(name, param)| {
        end += 4 * param.size();
        (
            name.clone(),
            TensorInfo { dtype: Dtype::F32, shape: shape(*param), data_offsets: (end - 4 * param.size(), end) },
        )
    });
    let metadata = Metadata::new(None, infos.collect()).map_err(|error| Error::file(path, error))?;
    let mut header = serde_json::to_vec(&metadata).map_err(|error| Error::file(path, error))?;
    header.resize(header.len().next_multiple_of(8), b' ');

    let failed = |error| Error::file(path, error);
    let mut file = BufWriter::new(File::create(path).map_err(failed)?);
    file.write_all(&(header.len() as u64).to_le_bytes()).and_then(|()| file.write_all(&header)).map_err(failed)?;
    for index in 0..tensors.len() {
        let bytes: Vec<[u8; 4]> = values(index)?.into_iter().map(f32::to_le_bytes).collect();
        file.write_all(bytes.as_flattened()).map_err(failed)?;
    }
    file.flush().map_err(failed)
}

/// The names and shapes that a checkpoint holds.
pub fn checkpoint_tensors(layout: &Layout) -> Vec<(String, Param)> {
    layout.entries().iter().map(|entry| (entry.name.clone(), entry.param)).collect()
}

/// Writes the plain mean of each weight of some checkpoints.
pub fn average(layout: &Layout, checkpoints: &[PathBuf], to: &Path) -> Result<()> {
    let files = checkpoints.iter().map(|path| TensorFile::open(path)).collect::<Result<Vec<_>>>()?;
    let tensors = checkpoint_tensors(layout);
    write(to, &tensors, |index| {
        let (name, param) = &tensors[index];
        let mut sums = vec![0.0; param.size()];
        for file in &files {
            sums.iter_mut().zip(file.read(name, *param)?).for_each(|(sum, value)| *sum += f64::from(value));
        }
        Ok(sums.into_iter().map(|sum| (sum / files.len() as f64) as f32).collect())
    })
}
