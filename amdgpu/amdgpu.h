// The AMDGPU target: assembly, MIR and ELF files to objects, code objects and listings.
#ifndef AMDGPU_AMDGPU_H
#define AMDGPU_AMDGPU_H

#include "support/driver.h"

extern const driver amdgpu_driver;

#endif
